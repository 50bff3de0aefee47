import { defineWords } from '../../kit/words';

export const say = defineWords('dont-go-to-jail', {
  // The stage
  title: "DON'T GO TO JAIL",
  goal: 'GOAL {points}',
  solitaire: 'SOLITAIRE',
  rollNumber: 'ROLL {number}',
  inHand: 'IN HAND',
  banked: 'BANKED',
  lost: 'LOST',
  held: 'HELD',
  whichProperty: 'WHICH PROPERTY?',
  risk: 'RISK OF JAIL',
  safe: 'SAFE',
  lockedUp: 'LOCKED UP',
  jailed: 'JAILED!',
  pointsLost: '{points} LOST',
  noScore: 'NO SCORE',
  inTheBank: 'IN THE BANK',
  finalScore: 'FINAL SCORE',
  inRounds: 'IN {count, plural, one {# ROUND} other {# ROUNDS}}',
  record: '{points} in {count, plural, one {# round} other {# rounds}}',
  fastestRaces: 'FASTEST RACES',
  bestOf: 'BEST OF {count, plural, one {# ROUND} other {# ROUNDS}}',

  // The dice
  GO: 'GO',
  TO: 'TO',
  JAIL: 'JAIL',
  RR: 'RAIL',
  WW: 'WATER',
  ELEC: 'POWER',
  UTIL: 'WATER POWER',
  WILD: 'WILD',

  // Under a score
  toGo: '{points} TO GO',
  goalReached: 'GOAL REACHED',
  inJail: 'IN JAIL',
  hasBanked: 'BANKED {points}',
  hasInHand: '{points} IN HAND',

  // Phones
  roll: 'Roll',
  bank: 'Bank {points}',
  setFull: 'set full',
  setCount: '{held} of {needed}',
  odds: '{words} showing\n{risk} risk of jail',
  noWords: 'No words',

  toRoll: '{name} to roll',
  rolls: '{name} rolls…',
  decides: '{name}: hold, roll or bank',
  choosesWild: '{name}: which property is the wild?',
  banks: '{name} banks {points}',
  goesToJail: '{name} goes to jail',
  tie: 'A tie, at {points} in {count, plural, one {# round} other {# rounds}}',
  winsWith: '{name} wins with {points} in {count, plural, one {# round} other {# rounds}}',
  finishesWith: '{name} finishes with {points} in {count, plural, one {# round} other {# rounds}}',

  // How to play
  crashCourse: 'CRASH COURSE',
  helpHold: 'Roll, and hold the dice that you like. A hold is final, and only held dice score.',
  helpSets: 'A full set pays big. Any other held die pays its face: 100 for water or power, 200 for rail.',
  helpWild: 'A WILD is any property you like. A full set takes no more.',
  helpJail: 'GO, TO and JAIL stay once they come up. All three, and the round scores nothing!',
  helpBank: 'Roll the rest again, or bank while you are still free.',
  helpSolitaire: 'Bank all that you can before the rounds run out.',
  helpRace: 'Race to {points}. Turns are equal, and the higher total wins.',
});
