export type QuizEvent =
  | { type: 'question.shown' | 'answer.revealed' }
  /** Its winners have no seats, so the list is empty. */
  | { type: 'quiz.ended'; players: [] };
