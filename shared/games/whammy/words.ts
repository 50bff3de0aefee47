import { defineWords } from '../../kit/words';

export const say = defineWords('whammy', {
  // The board
  round: 'ROUND',
  bonus: 'BONUS',
  bonusRound: 'BONUS ROUND',
  bigBank: 'BIG BANK',
  buzzIn: 'BUZZ IN',
  firstTo: 'FIRST TO',
  whammyChance: 'WHAMMY CHANCE',
  averageSpin: 'AVERAGE SPIN',
  earned: 'EARNED',
  passed: 'PASSED',
  spins: '{count, plural, one {# SPIN} other {# SPINS}}',
  spinOrFreeze: 'SPIN OR FREEZE?',
  spinOrPass: 'SPIN OR PASS?',
  spinOrStop: 'SPIN OR STOP?',
  pays: 'PAYS × {times}',
  or: 'OR',
  yourChoice: 'YOUR CHOICE',
  keepIt: 'KEEP IT?',
  winsPrize: '{name} WINS',
  winsBank: 'THE BIG BANK GOES TO',
  worth: 'WORTH {amount}',

  // Slides
  whammy: 'WHAMMY',
  double: 'DOUBLE',
  doubleWhammy: 'DOUBLE WHAMMY',
  plusSpin: '+ SPIN',
  orSpin: 'OR SPIN',
  orLoseWhammy: 'OR LOSE 1 WHAMMY',
  moveOne: 'MOVE 1',
  advance: 'ADVANCE {count}',
  goBack: 'GO BACK {count}',
  bigBucks: 'BIG BUCKS',
  topKey: 'TOP KEY',
  bottomKey: 'BOTTOM KEY',
  prize: 'PRIZE',
  pickAPrize: 'PICK A PRIZE',

  // The gremlin's props
  burp: 'BURP!',
  flour: 'FLOUR',
  goo: 'GOO',

  // Questions
  questionOf: 'QUESTION {number} OF {count}',
  forBank: 'FOR THE BIG BANK',
  forBankOf: 'FOR THE BIG BANK: {amount}',
  listen: 'LISTEN CAREFULLY…',
  buzzed: 'BUZZED',
  toAnswer: 'TO ANSWER',
  right: 'RIGHT',
  wrong: 'WRONG',

  // The scoreboard and the Bank
  frozen: 'FROZEN',
  out: 'OUT',
  weight: '10 TONS',
  prizes: '{count, plural, one {# PRIZE} other {# PRIZES}}',
  noPrizes: 'NO PRIZES YET',
  car: 'A NEW CAR',
  including: 'INCLUDING',
  tournament: 'TOURNAMENT STANDINGS',
  slot: 'Slot {number}',

  // A player's choices
  spin: 'Spin',
  doubleSpin: 'Double-play spin',
  freeze: 'Freeze',
  stopHere: 'Stop here',
  passTo: 'Pass to {name}',
  freeSpin: 'A free spin',
  loseWhammy: 'Lose a whammy',
  keep: 'Keep {amount}',
  spinAgain: 'Spin again for × {times}',

  // Phones
  youAreIn: "YOU'RE IN",
  outOfGame: 'Out of the game',
  outOfRound: 'Out of this round',
  isFrozen: 'Frozen',
  tally: '{earned} earned · {passed} passed · {whammies, plural, one {# whammy} other {# whammies}}',
});
