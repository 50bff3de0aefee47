import { defineWords } from '../../kit/words';

export const say = defineWords('crowd-quiz', {
  title: 'CROWD QUIZ',
  winners: 'THIS QUIZ: THE WINNERS',
  question: 'QUESTION {number} OF {total}',
});
