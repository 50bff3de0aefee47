import { expect, test } from 'vitest';
import { WhammyPlay } from '../../support/whammy-play';

const bound = (action, keys) => new WhammyPlay().run('keys.bind', { action, keys });

test('the original keys have no conflicts', () => {
  const { actions, conflicts } = new WhammyPlay().dispatcher.view();
  const chords = actions.flatMap(({ keys }) => keys);
  expect(conflicts).toEqual([]);
  expect([...new Set(chords.filter((chord, index) => chords.indexOf(chord) !== index))].toSorted()).toEqual([
    'Alt+Shift+W',
    'Ctrl+D',
    'Ctrl+P',
    'Ctrl+W',
    'Enter',
  ]);
});

test('a rebound command takes its new key and gives up the old, until a reset', () => {
  const game = bound('score.add:1', ['Ctrl+Alt+A']);
  expect(game.keys('Ctrl+Alt+A').scores[0]).toBe(1000);
  expect(game.refusal('[')).toMatch(/not a key/);
  expect(game.run('keys.reset').keys('[').scores[0]).toBe(2000);
  expect(game.dispatcher.view().rebound).toEqual([]);
});

test('a command with no key, and one of the shell, can be given one', () => {
  expect(bound('winner.declare:2', ['Home']).keys('Home').view.winners).toEqual([2]);
  expect(bound('undo', ['End']).keys('[ End').scores[0]).toBe(0);
});

test('a key with two meanings at one moment is a conflict, and at different moments is not', () => {
  expect(bound('bank.reset', ['Space']).dispatcher.view().conflicts).toEqual([
    { chord: 'Space', actions: ['spin.stop', 'bank.reset'] },
  ]);
  expect(bound('spin.start', ['Space']).dispatcher.view().conflicts).toEqual([]);
});

test.each(['Escape', 'Alt+F4', 'Shift+Ctrl+A', 'é', 'nonsense'])('%s cannot be bound', (chord) => {
  expect(
    new WhammyPlay().dispatcher.run({ id: 'keys.bind', args: { action: 'undo', keys: [chord] } }),
  ).toMatchObject({ ok: false });
});

test('chords that desktops take have a second default', () => {
  const taken = new WhammyPlay().dispatcher
    .view()
    .actions.filter(({ keys }) => /^((Alt|Ctrl)\+F[123]|F11)$/.test(keys[0] ?? ''));
  expect(taken.map(({ keys }) => keys.length)).toEqual([2, 2, 2, 2, 2, 2, 2]);
});
