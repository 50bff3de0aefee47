import { APP_COMMANDS } from '@shared/desk/commands';
import { GAMES } from '@shared/games';
import { describeIssues } from '@shared/refusal';
import { expect, test } from 'vitest';
import { WhammyPlay } from '../../support/whammy-play';

test('command search finds by words in any order, and Enter runs the choice', () => {
  const game = new WhammyPlay().keys('Ctrl+K');
  game.dispatcher.line.setText('value add player');
  expect(game.dispatcher.view().search?.results).toEqual(['score.add:1', 'score.add:2', 'score.add:3']);
  expect(game.keys('ArrowDown Enter').scores).toEqual([0, 1000, 0]);
  expect(game.dispatcher.view().search).toBeNull();
});

test('command search finds by key', () => {
  const game = new WhammyPlay().keys('Ctrl+K f 1');
  expect(game.dispatcher.view().search?.results[0]).toBe('score.zero:1');
});

test('a refusal is shown until the next command works', () => {
  const game = new WhammyPlay();
  const text = game.refusal('M');
  expect(game.dispatcher.view().notice).toMatchObject({ kind: 'refusal', text });
  expect(game.keys('[').dispatcher.view().notice).toBeNull();
});

test.each([
  [{ id: 'nonsense' }, /no command called "nonsense"/],
  [{ id: 'score.add' }, /player/],
  [{ id: 'score.add', args: { player: 4 } }, /player/],
  [{ id: 'score.set', args: { player: 1, amount: 1.5 } }, /amount/],
  [{ id: 'spin.start', args: { speed: 1 } }, /speed/],
])('%j is invalid', (call, reason) => {
  expect(new WhammyPlay().dispatcher.run(call)).toEqual({
    ok: false,
    why: 'invalid',
    error: expect.stringMatching(reason),
  });
});

test('no two commands have the same id', () => {
  const ids = new WhammyPlay().dispatcher.table.commands.map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
});

test.each([
  [{ id: 'score.add', args: { player: 'one' } }, '"player" must be a number.'],
  [{ id: 'score.add', args: { player: 1, extra: 2 } }, 'has no place for "extra".'],
  [{ id: 'people.add', args: { names: ['Ann', 7] } }, 'Item 2 of "names" must be text.'],
  [{ id: 'settings.change', args: { title: 'x'.repeat(61) } }, '"title" can have at most 60 characters.'],
  [{ id: 'keys.print', args: { to: 'fax' } }, '"to" must be one of: printer, pdf.'],
])('%j is refused in plain words', (call, words) => {
  expect(new WhammyPlay().dispatcher.run(call)).toMatchObject({ error: expect.stringContaining(words) });
});

test("no command answers bad arguments with the validator's own text", () => {
  const junk = [undefined, null, -1, 1.5, 1e20, '', 'x'.repeat(300), [], [null], {}, true];
  const errors = GAMES.flatMap((game) =>
    [...game.commands, ...APP_COMMANDS].flatMap(({ args }) =>
      Object.keys(args.shape ?? {}).flatMap((name) =>
        junk.flatMap((value) => args.safeParse({ [name]: value }).error ?? []),
      ),
    ),
  ).map(describeIssues);
  expect(errors.length).toBeGreaterThan(1000);
  expect(
    errors.filter((text) => /Too (big|small)|Invalid|expected|received|Unrecognized/.test(text)),
  ).toEqual([]);
});
