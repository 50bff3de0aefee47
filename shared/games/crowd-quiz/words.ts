import { defineWords } from '../../kit/words';

export const say = defineWords('crowd-quiz', {
  title: 'CROWD QUIZ',
  question: 'QUESTION {number} OF {total}',
});
