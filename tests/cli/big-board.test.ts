import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { boardText, ROOT } from '../support/files';
import { folderWith } from '../support/whammy-play';

function bigBoard(args: string, files = {}) {
  const { DISPLAY: _display, ...env } = process.env;
  return spawnSync(process.execPath, [path.join(ROOT, 'cli/big-board.mjs'), ...args.split(' ')], {
    cwd: folderWith(files),
    env,
    encoding: 'utf8',
  });
}

test('check --json prints only the reading, and exits 0 despite warnings', () => {
  const { status, stdout } = bigBoard('check p.dat --json', { 'p.dat': '@TV//DVD/COMBO,900' });
  expect([status, JSON.parse(stdout)]).toEqual([
    0,
    {
      kind: 'prizes',
      items: [{ lines: ['TV/DVD', 'COMBO'], value: 900, color: '#008040' }],
      problems: [{ line: 1, severity: 'warning', message: expect.any(String) }],
    },
  ]);
});

test('check names the file, the line and the cause, and exits 1', () => {
  const { status, stdout } = bigBoard('check b.dat', { 'b.dat': boardText().replace('\n100', '\nlots') });
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^b\.dat, line 2: error: .*"lots"/)]);
});

test('check --json answers for a missing file too', () => {
  const { status, stdout } = bigBoard('check gone.dat --json');
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    { kind: null, items: [], problems: [{ severity: 'error' }] },
  ]);
});

test('check --as chooses the kind', () => {
  expect(
    JSON.parse(bigBoard('check t.txt --as tournament --json', { 't.txt': 'Ann,5200' }).stdout).items,
  ).toEqual([{ name: 'Ann', score: 5200 }]);
});

test('odds gives exact figures for each round, and the same simulation from the same seed', () => {
  const files = {
    'b.dat': boardText({ 1: 'WHAMMY', 2: 'PRIZE' }) + boardText({ 1: 'GO BACK 1', 18: 'WHAMMY' }),
    'p.dat': 'KAYAK,1000\nSOFA,3000',
  };
  const [first, again] = [1, 2].map(() =>
    JSON.parse(bigBoard('odds b.dat --load p.dat --games 600 --seed 4 --json', files).stdout),
  );
  expect(first.rounds).toEqual([
    { round: 1, whammyChance: expect.closeTo(1 / 18, 10), averageValue: expect.closeTo(200, 8) },
    { round: 3, whammyChance: expect.closeTo(2 / 18, 10), averageValue: expect.closeTo(1600 / 18, 8) },
  ]);
  expect(first).toMatchObject({ games: 600, bankWon: 0, carWon: 0 });
  expect(first.winnerTotal.histogram.reduce((total, { games }) => total + games, 0)).toBe(600);
  expect(again).toEqual(first);
});

test('odds says when a game may never end, and refuses a bad board', () => {
  const endless = Object.fromEntries(Array.from({ length: 18 }, (_, index) => [index + 1, 'ADVANCE 1']));
  expect(bigBoard('odds b.dat', { 'b.dat': boardText(endless) })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('never end'),
  });
  expect(bigBoard('odds b.dat', { 'b.dat': '$5\n5' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('line 2'),
  });
});

test('--help and --version need no display', () => {
  expect(bigBoard('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--data-dir') });
  expect(bigBoard('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test.each([
  ['--game chess', /no game called "chess"/],
  ['--mode fast', /no mode "fast"/],
  ['--port http', /--port takes a whole number/],
  ['--lound x', /--lound/],
  ['check', /takes one file/],
])('%s is refused with the cause', (args, cause) => {
  expect(bigBoard(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
});

test('check lists the readings of a file that is in doubt, and --reading chooses one', () => {
  const files = { 'q.csv': 'Peru?,Quito,Lima\nItaly?,Oslo,Rome' };
  const asked = bigBoard('check q.csv --json', files);
  const { items, readings } = JSON.parse(asked.stdout);
  expect([asked.status, items]).toEqual([1, []]);
  const chosen = bigBoard(
    `check q.csv --json --reading ${1 + readings.findIndex(({ first }) => first.answer === 'Lima')}`,
    files,
  );
  expect([chosen.status, JSON.parse(chosen.stdout).items.map(({ answer }) => answer)]).toEqual([
    0,
    ['Lima', 'Rome'],
  ]);
});
