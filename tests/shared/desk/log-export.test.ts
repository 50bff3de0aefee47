import { asCsv } from '@shared/evening/tables/csv';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { logAsCsv } from '@shared/evening/tables/csv';
import { WhammyPlay } from '../../support/whammy-play';

const rowsOf = (game) => Papa.parse<string[]>(logAsCsv(game.dispatcher.show).trimEnd()).data;

test('each action has its time, whether it was forced, and the scores after it', () => {
  const game = WhammyPlay.on({ 5: 'WHAMMY' });
  game.time = new Date(2030, 0, 2, 20, 4, 5).getTime();
  const rows = rowsOf(game.keys('] Enter Ctrl+W F2 Ctrl+Backspace'));
  expect(rows[0]).toEqual([
    'Time',
    'Action',
    'Forced',
    'Player 1',
    'Score 1',
    'Player 2',
    'Score 2',
    'Player 3',
    'Score 3',
  ]);
  expect(rows.slice(-3).map((row) => [...row.slice(0, 3), row[6]])).toEqual([
    ['2030-01-02 20:04:05', 'Stop on WHAMMY', 'forced', '1000'],
    ['2030-01-02 20:04:05', "Zero Player 2's $1,000", '', '0'],
    ['2030-01-02 20:04:05', "Undo: Zero Player 2's $1,000", '', '1000'],
  ]);
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '=A1,"x"\n=2'])('the name %j stays text', (name) => {
  const row = rowsOf(
    new WhammyPlay().run('players.name', { name1: name }).run('winner.declare', { player: 1 }),
  ).at(-1);
  const marked = `'${name.replace('\n=', "\n'=")}`;
  expect([row?.[1], row?.[3]]).toEqual([`${marked} wins`, marked]);
});

test.each([
  ['x;=7+7;', "x;'=7+7;"],
  ['007', "'007"],
  ['1e5', "'1e5"],
  ['1/2', "'1/2"],
  ['3 May', "'3 May"],
  ['TRUE', "'TRUE"],
  ['Table 4', 'Table 4'],
  ['42', '42'],
])('%s is written as %s, so that a spreadsheet shows what was typed', (text, written) => {
  expect(asCsv([[text]])).toBe(`\ufeff${written}\r\n`);
});
