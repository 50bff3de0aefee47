import { defineWords } from '../../kit/words';

export const say = defineWords('clue-grid', {
  // The stage
  title: 'CLUE GRID',
  potLuck: 'Pot Luck',
  wager: 'WAGER!',
  final: 'THE FINAL',
  tieBreak: 'TIE-BREAK',
  ready: 'Get ready!',
  picks: '{name} picks',
  listen: 'Listen…',
  buzzNow: 'Buzz now!',
  answers: '{name} answers',
  nobody: 'Nobody had it',
  boardOver: 'Time is up for this board',
  mayStake: '{name} may stake {least} to {most}',
  makeStakes: 'Make your stakes',
  write: 'Write your answers',
  theirAnswer: "{name}'s answer",
  staked: 'STAKE: {amount}',
  isIn: 'Ready',
  sitsOut: 'Sits out',
  gameOver: 'Game over',

  // Phones
  back: 'Back',
  stake: 'Stake',
  send: 'Send',
  stakeRange: '{category}: stake {least} to {most}.',
  yourStake: 'Your stake is {amount}.',
  yourAnswer: 'You wrote: {answer}',

  // How to play
  helpPick: 'The player in control picks a category and a value.',
  helpBuzz: 'Wait for the white frame, and then buzz. A right answer wins the value, and control.',
  helpTurns: 'You take turns, and answer the clue that you pick. A right answer wins the value.',
  helpWrong: 'A wrong answer loses the value.',
  helpWager: 'A wager hides behind some clues. Its finder plays it alone, for a stake.',
  helpFinal: 'In the final you stake in secret, and have {seconds} seconds to write.',
});
