import { expect, it } from 'vitest';
import { Table } from './table';

const begun = () => new Table().keys('Enter');

it('scores 9,205 for a solve on guess 7 at 95 seconds, and plays again', () => {
  const game = begun().guess('GRITS', 'ZITTY', 'CAUSE', 'AAAAA', 'CRANE', 'SPACE');
  expect(game.view.guesses.map(({ count }) => count)).toEqual([1, 0, 5, 1, 3, 4]);
  expect(game.outcome).toBeNull();
  game.wait(95_000).guess('SAUCE').wait(5000);
  expect(game.outcome).toMatchObject({ placings: [{ score: 9205 }], records: [{ text: '9,205' }] });
  expect(game.keys('Enter').requests).toMatchObject([['startNew', { setup: {} }]]);
});

it.each([
  ['Esc', (game) => game.keys('Escape')],
  ['a 20th wrong guess', (game) => game.guess(...Array(20).fill('GRITS'))],
  ['zero', (game) => game.run('score.set', { player: 1, amount: 30 }).wait(30_000)],
])('is lost at %s, and shows the word', (_name, lose) => {
  const game = lose(begun());
  expect(game.view).toMatchObject({ phase: 'over', word: 'SAUCE', solved: false, players: [{ score: 0 }] });
  expect(game.outcome.records).toEqual([]);
});

it('can be won on the 20th guess', () => {
  expect(begun().guess(...Array(19).fill('GRITS'), 'SAUCE').scores).toEqual([8000]);
});

it('takes five letters, as the keyboard types them, and no undo step for each', () => {
  const game = begun().keys('G R X Backspace Shift+I');
  expect(game.refusal('Enter')).toMatch(/five letters/);
  game.dispatcher.press({ chord: 'Q', text: 'a' });
  expect(game.keys('T').view.typed).toBe('GRIAT');
  expect(game.refusal('S')).toMatch(/five letters/);
  expect(game.keys('Enter Ctrl+Backspace').view.guesses).toEqual([]);
});

it('comes back from a restart with the clock stopped and nothing lost', () => {
  const game = begun().wait(12_000).guess('GRITS').restart().wait(60_000);
  expect(game.view).toMatchObject({ clock: { seconds: 12, running: false }, guesses: [{ word: 'GRITS' }] });
  expect(game.keys('Enter').wait(3000).keys('F8').wait(9000).guess('SAUCE').scores).toEqual([9785]);
});

it('keeps a corrected score through a restart', () => {
  const game = begun().wait(90_000).run('score.set', { player: 1, amount: 5000 });
  expect(game.restart().scores).toEqual([5000]);
});

it('gets no seconds back from a crash between guesses', () => {
  expect(begun().wait(42_500).restart().scores).toEqual([9958]);
});
