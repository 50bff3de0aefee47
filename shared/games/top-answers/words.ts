import { defineWords } from '../../kit/words';

export const say = defineWords('top-answers', {
  // The stage
  title: 'TOP ANSWERS',
  ready: 'Get ready!',
  askTheRoom: 'WE ARE ASKING YOU!',
  answerOnPhones: 'Answer on your phones',
  counting: 'Your answers are being counted',
  weAsked: 'WE ASKED {count} OF YOU',
  topCount: '{count, plural, one {THE TOP ANSWER} other {THE TOP # ANSWERS}}',
  double: 'DOUBLE POINTS',
  triple: 'TRIPLE POINTS',
  times: 'POINTS × {times}',
  tieBreak: 'TIE-BREAK',
  faceOff: 'Face-off!',
  answers: '{name} to answer',
  chooses: '{name}: play or pass?',
  steals: '{name} can steal',
  takes: '{points} to {name}',
  stole: '{name}: a steal, for {points}!',
  strikes: '{count, plural, one {# STRIKE} other {# STRIKES}}',
  nobody: 'Nobody scores',
  fastRound: 'THE FAST ROUND',
  firstPlayer: 'The first player',
  secondPlayer: 'The second player',

  toWin: '{points} TO WIN',
  prizeWon: 'They have won it!',
  prizeMissed: '{points} short',
  gameOver: 'Game over',

  // Phones
  play: 'Play',
  pass: 'Pass',

  // How to play
  helpFaceOff: 'One player of each team is at the buzzers. The higher answer chooses to play or to pass.',
  helpPot: 'The team answers in turn. Each answer on the board adds its points to the pot.',
  helpStrike: 'A miss is a strike. Clear the board, and the pot is yours.',
  helpSteal: 'After three strikes, the other team has one answer to steal the pot.',
  helpWin: 'The most points win.',
});
