import { defineWords } from './words';

/** What the audience reads in every game. */
export const common = defineWords('common', {
  winner: 'WINNER',
  winners: 'WINNERS',
  noWinner: 'NO WINNER',
  computer: 'COMPUTER',
  player: 'Player {number}',
  round: 'ROUND {round}',
  roundOf: 'ROUND {round} OF {rounds}',
  page: '{page} OF {pages}',
  score: 'SCORE',
  standings: "TONIGHT'S STANDINGS",
  bestScores: 'BEST SCORES',
  newRecord: 'NEW',
  howToPlay: 'HOW TO PLAY',
  points: '{count, plural, one {# point} other {# points}}',
  inPoints: '{amount} pts',
  stayTuned: 'STAY TUNED',
  winnings: 'WHO WON WHAT',
  season: 'THE SEASON',
  seasonRecords: 'RECORDS OF THE SEASON',
  biggestWin: 'BIGGEST WIN',
  winCount: '{count, plural, one {# win} other {# wins}}',
  champion: '{days}-DAY CHAMPION',
  right: 'Right!',
  wrong: 'Wrong!',
  timesUp: "Time's up!",
  clockStopped: 'The clock is stopped',
  theirTurn: "{name}'s turn",
  wins: '{name} wins!',
});

/** What a phone says, whatever the game. */
export const onPhone = defineWords('phone', {
  wait: 'WAIT',
  buzz: 'BUZZ',
  stop: 'STOP',
  test: 'TEST',
  early: 'TOO EARLY',
  late: 'TOO LATE',
  youWin: 'You win!',
  yourTurn: 'Your turn',
  testing: 'The host is testing the buzzers.',
  onBreak: 'The show is on a break.',
  computerSeat: 'The computer plays this seat.',
  noSeatInGame: 'This game has no seat for you.',
  sittingOut: 'You are sitting this game out. Keep this page open: it joins in when you have a seat.',
  noSeat: 'This phone has no seat. Ask the host for your code, and scan it.',
  connecting: 'Connecting…',
  reconnecting: 'Reconnecting…',
  notTaken: "That didn't count. Try again.",
  letters: 'Type {count} letters.',
});

/** What the audience reads between games. */
export const inOrder = defineWords('order', {
  welcome: 'Welcome!',
  thanks: 'Thank you for playing!',
  startingSoon: 'Starting soon',
  break: 'Back soon',
  heat: 'Heat {number}',
  semiFinal: 'Semi-final {number}',
  final: 'Final',
  winnerOf: 'Winner: {heat}',
  bracket: 'THE ROAD TO THE FINAL',
  rehearsal: 'REHEARSAL',
});
