import type { Args } from '../shared/call';
import { GAMES } from '../shared/games';
import type { Remote } from './driver';
import assert from 'node:assert/strict';

/** A stop on the tour: keys to press, or a command to run. */
export type Move = string | [id: string, args?: Args];

const start = (game: string, mode: string, names: string[], options = {}): Move => [
  'show.new',
  { game, mode, setup: { names, options } },
];
const guess = (text: string): Move => ['word.enter', { text }];

const earnAndSpin: Move[] = [', , , ,', ['spin.start'], 'Space'];

const routesOf = (names: string[]): Record<string, Move[]> => ({
  whammy: [
    start('whammy', 'manual', names.slice(0, 3)),
    'Alt+O B , Z Alt+2',
    'Y 1 Ctrl+Q',
    'P 2 Ctrl+F3 Ctrl+Z',
    'Q Y V',
    ['winner.declare', { player: 2 }],
    start('whammy', 'referee', names.slice(0, 3), { target: 9000 }),
    'W',
    'Enter',
    start('whammy', 'referee', names.slice(0, 3)),
    'S S S Enter',
    'Enter',
    'F11',
    '7 8',
    '9 Enter',
    'W',
  ],
  jottomania: [
    start('jottomania', 'solo', names.slice(0, 1)),
    'Enter',
    guess('GRITS'),
    guess('MOUND'),
    'F5',
    start('jottomania', 'tournament', names),
    'Enter Space',
    start('jottomania', 'tournament', names.slice(0, 2)),
    'Enter /',
    guess('GRITS'),
    ['ruling.solved'],
  ],
  'question-time': [
    start('question-time', 'solo', names.slice(0, 1), { arrowTop: 30 }),
    'I',
    'I Enter',
    '1 P',
    ['records'],
  ],
  'dont-go-to-jail': [start('dont-go-to-jail', 'versus', names.slice(0, 2)), 'H', 'H 5', '7', 'B'],
  'tik-tak-kno': [start('tik-tak-kno', 'two-player', names.slice(0, 2)), 'Enter', 'Enter', 'Y', 'I'],
  'clue-grid': [
    start('clue-grid', 'standard', names, { wagers: false, boardMinutes: 9 }),
    'I',
    'Enter',
    '1 1 Space',
    '2 N 1',
    'Y',
    'Enter',
    ['board.end'],
    'Enter',
    ['board.end'],
    'Enter',
    ['clue.stake', { player: 1, amount: 100 }],
    'Enter',
    'Enter',
    'Y',
  ],
  'top-answers': [
    start('top-answers', 'teams', names.slice(0, 2), { rounds: [2], fastRound: true }),
    'I',
    'Enter',
    'ArrowLeft 1',
    'Y X',
    'X X',
    '2',
    'G',
    'Enter',
    '1 1 1 1 1 Enter',
  ],
  'press-your-luck': [
    start('press-your-luck', 'referee', names.slice(0, 3)),
    'Enter Enter',
    'F11',
    '7 8',
    '9 Enter',
    ...earnAndSpin,
  ],
  'second-chance': [
    start('second-chance', 'referee', names.slice(0, 3)),
    'Enter Enter',
    'Enter',
    ...earnAndSpin,
  ],
  'crowd-quiz': [
    ['show.new', { game: 'crowd-quiz', setup: { options: { questions: 2 } } }],
    'Enter',
    'R',
    'Enter',
    'Enter',
    ['crowd.change', { open: false }],
  ],
});

/** A way through the screens of each game, with a seed of 7. It throws if a game has none. */
export function toursOf(names: string[]): { title: string; moves: Move[] }[] {
  const routes = routesOf(names);
  return GAMES.map(({ id, title }) => ({ title, moves: routes[id] ?? assert.fail(`${title} has no tour.`) }));
}

export function makeMove(remote: Remote, move: Move): Promise<void> {
  return typeof move === 'string' ? remote.keys(move) : remote.run(...move);
}
