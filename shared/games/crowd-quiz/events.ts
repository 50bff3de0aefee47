export type QuizEvent = { type: 'question.shown' | 'answer.revealed' | 'quiz.ended' };
