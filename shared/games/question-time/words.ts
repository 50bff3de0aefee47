import { defineWords } from '../../kit/words';

export const say = defineWords('question-time', {
  // The stage
  title: 'QUESTION TIME',
  question: 'QUESTION {number}',
  bonus: '★ BONUS ★',
  paused: 'PAUSED',
  stars: 'STARS',
  arrow: 'ARROW',
  bars: 'BARS',
  out: 'OUT',
  nextMiss: 'NEXT MISS: UP 2',
  toGoThrough: 'ROUND 1 · {count} STARS TO GO THROUGH',
  toWin: 'ROUND 2 · {count} STARS TO WIN',
  roundOpen: 'ROUND 2 IS OPEN!',
  yourCode: 'YOUR CODE',
  code: 'CODE FOR ROUND 2: {code}',
  gameOver: 'Game over',
  starsWon: '+{count, plural, one {# star} other {# stars}}',
  arrowUp: 'Arrow up {count}',
  barsWiped: 'bars wiped',
  tally:
    '{stars, plural, one {# star} other {# stars}} · Arrow {arrow} · {bars, plural, one {# bar} other {# bars}}',

  // Phones
  bonusQuestion: 'BONUS! {question}',
  progress: 'Stars {stars} of {needed} · arrow {arrow} of {top}',
  codeIs: 'Round 2 is open! Your code is {code}.',
  getReady: 'Get ready for round {round}.',

  // How to play
  helpAnswer: 'Answer 1, 2 or 3 within {seconds} seconds. A right answer earns a star, worth {points}.',
  helpBonus: 'One question in {count} is a BONUS. Get it right for two stars, and to wipe the bars.',
  helpMiss:
    'A wrong answer, or none, raises the arrow and adds a bar. With three bars showing, it wipes them and raises the arrow by two.',
  helpArrow: 'If the arrow reaches {top}, the game is over.',
  helpStars:
    '{count} stars open round 2, and earn a code to start there next time. Another {count} win the game!',
});
