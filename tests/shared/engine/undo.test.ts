import { expect, test } from 'vitest';
import { WhammyPlay } from '../../support/whammy-play';

const UNDO = 'Ctrl+Backspace';
const REDO = 'Ctrl+Shift+Backspace';
const labels = (game) => [game.dispatcher.view().undoLabel, game.dispatcher.view().redoLabel];

test('undo and redo go one action at a time, and name it', () => {
  const game = new WhammyPlay().keys('[ + 2 Enter 5 0 Enter');
  expect(labels(game)).toEqual(['Add $50 to Player 2', null]);
  expect([game.keys(UNDO).scores, labels(game)]).toEqual([
    [1000, 0, 0],
    ['Add $1,000 to Player 1', 'Add $50 to Player 2'],
  ]);
  expect(game.keys(UNDO).refusal(UNDO)).toMatch(/nothing to undo/);
  expect(game.keys(`${REDO} ${REDO}`).scores).toEqual([1000, 50, 0]);
  expect(game.refusal(REDO)).toMatch(/nothing to redo/);
});

test('a new action ends what could be redone', () => {
  expect(new WhammyPlay().keys(`[ ${UNDO} ]`).refusal(REDO)).toMatch(/nothing to redo/);
});

test('undoing a stop returns to before the spin, and redo gives the same result', () => {
  const game = new WhammyPlay().keys('N');
  const before = game.state;
  const after = game.keys('Enter').wait(5000).keys('Enter Space').state;
  expect(game.keys(UNDO).state).toEqual(before);
  expect(game.keys(REDO).state).toEqual(after);
  expect(game.dispatcher.show.history.depth).toBe(2);
});

test('undo during a spin takes back what was done during it, then the spin, then what came before', () => {
  const game = new WhammyPlay().keys('[ Enter ]').wait(1000);
  expect(game.keys(UNDO)).toMatchObject({ scores: [1000, 0, 0], view: { spinning: true } });
  expect(game.keys(REDO)).toMatchObject({ scores: [1000, 1000, 0], view: { spinning: true } });
  expect(labels(game.keys(UNDO))[0]).toBe('Start the spin');
  expect(game.keys(UNDO)).toMatchObject({ scores: [1000, 0, 0], view: { spinning: false, pointer: 3 } });
  expect(game.keys(UNDO).scores).toEqual([0, 0, 0]);
});

test('undo and redo play no sound or animation', () => {
  const game = new WhammyPlay().keys('[ Enter Ctrl+W F1 M');
  for (const id of ['undo', 'undo', 'undo', 'redo', 'redo', 'redo']) {
    game.dispatcher.run({ id });
    expect(game.dispatcher.outbox.take(game.dispatcher.show.game)).toMatchObject({
      events: [],
      cues: [],
      still: true,
    });
  }
});

test('the log keeps what was undone, so a forced stop cannot be hidden', () => {
  const { log } = new WhammyPlay().keys(`Enter Ctrl+W ${UNDO}`).dispatcher.show.history;
  expect(log).toMatchObject([{ forced: true }, { label: expect.stringMatching(/^Undo: Stop on WHAMMY/) }]);
});

test('the log is paged, newest first', () => {
  const game = new WhammyPlay().keys('[ '.repeat(100) + ']').run('log');
  expect(game.dispatcher.view().log).toMatchObject({
    pages: 2,
    entries: expect.objectContaining({
      length: 100,
      0: expect.objectContaining({ label: 'Add $1,000 to Player 2' }),
    }),
  });
  expect(game.run('log.page', { page: 1 }).dispatcher.view().log?.entries).toHaveLength(1);
});
