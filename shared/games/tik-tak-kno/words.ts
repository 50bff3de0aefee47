import { defineWords } from '../../kit/words';

export const say = defineWords('tik-tak-kno', {
  // The stage
  title: 'TIK-TAK-KNO',
  beatTheMaster: 'BEAT THE MASTER',
  headToHead: 'HEAD TO HEAD',
  firstUp: 'FIRST UP',
  toPick: 'TO PICK',
  toAnswer: 'TO ANSWER',
  worth: 'FOR {points}',
  wrong: 'WRONG',
  late: "TIME'S UP",
  threeInARow: 'THREE IN A ROW',
  onPoints: 'ON POINTS',
  holds: '{mark} has {count, plural, =0 {no squares} one {# square} other {# squares}}',
  masterRecords: 'Best against the Master',
  twoPlayerRecords: 'Best two-player scores',

  // What is happening
  goesFirst: '{name} goes first',
  picks: '{name}, pick a square',
  choosing: '{name} is choosing…',
  answers: '{name} to answer',
  outOfTime: 'Out of time!',
  winsOnPoints: '{name} wins on points!',
  draw: "It's a draw!",

  // The Master, in place of our English taunts
  master: 'The Master',
  hello: 'So you are {name}. How brave.',
  thinks: 'Let me see…',
  concedes: 'A lucky guess.',
  gloats: 'Oh dear, {name}.',
  wins: 'As I expected.',
  loses: 'Well played, {name}.',
  draws: 'We shall meet again.',

  // Phones
  iKnow: 'I KNOW',
  youAre: 'You are {mark}',
  pick: 'Pick a square',
  missed: 'Not this time',

  // How to play
  helpPick:
    'Take turns to pick a square. The categories change after every turn, and the centre can be anything.',
  helpAnswer:
    'Answer in {seconds} seconds to take the square and {points} points, with {extra} more for each second to spare.',
  helpMaster:
    'You answer every question. A miss gives the Master the square, and he scores {points} for each second you use.',
  helpMiss: 'A wrong answer takes nothing, and the turn passes.',
  helpLine: 'Three in a row wins the game, and {points} more.',
  helpFullScore: 'A full board with no line goes to the higher score.',
  helpFullDraw: 'A full board with no line is a draw.',
});
