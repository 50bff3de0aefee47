import { describe, expect, test } from 'vitest';
import { WhammyPlay } from '../../../support/whammy-play';

/** Player 1's $1,200 kayak has gone into the Bank. */
const withBankedPrize = () => WhammyPlay.on({ 3: 'PRIZE' }).keys('A [ 1 F1 M');

describe('the Big Bank', () => {
  test('M banks the latest loss with its prizes, once', () => {
    const game = withBankedPrize();
    expect(game.view.bigBank).toMatchObject({ value: 4200, prizes: [{ lines: ['KAYAK'] }] });
    expect(game.refusal('M')).toMatch(/already/);
    expect(game.setScores(0, 50, 70).keys('F2 F3 M').view.bigBank.value).toBe(4270);
  });

  test('restoring cancels a loss that was not banked', () => {
    expect(new WhammyPlay().keys('[ F1 Shift+F1').refusal('M')).toMatch(/no loss/);
  });

  test('restoring a banked loss leaves the Bank as it is, and says so', () => {
    const game = withBankedPrize().keys('Shift+F1');
    expect([game.player(1).score, game.view.bigBank.value]).toEqual([1200, 4200]);
    expect(game.dispatcher.view().notice).toMatchObject({
      kind: 'note',
      text: expect.stringMatching(/the Bank keeps it/),
    });
  });

  test('winning it copies money and prizes, and it stays until Ctrl+M', () => {
    const game = withBankedPrize().keys('Alt+N Alt+M Ctrl+5');
    expect(game.player(2)).toMatchObject({ score: 4200, prizes: [{ lines: ['KAYAK'] }] });
    expect(game.view.bigBank).toMatchObject({ value: 4200, keyTop: true, keyBottom: true });
    expect(game.keys('Ctrl+M').view.bigBank).toEqual({
      value: 3000,
      prizes: [],
      keyTop: false,
      keyBottom: false,
    });
  });

  test('Alt+N and Alt+M toggle its key halves', () => {
    expect(new WhammyPlay().keys('Alt+N Alt+M Alt+N').view.bigBank).toMatchObject({
      keyTop: false,
      keyBottom: true,
    });
  });

  test.each([
    ['500', 500, 0],
    ['+500', 4700, 1],
    ['-500', 3700, 1],
    ['-$9,000', 0, 1],
    ['CAR', 24_200, 1],
    ['+car', 24_200, 1],
  ])('Alt+B %s leaves $%i and %i prizes', (entry, value, prizes) => {
    const { bigBank } = withBankedPrize().keys('Alt+B').enter(entry).view;
    expect([bigBank.value, bigBank.prizes.length]).toEqual([value, prizes]);
  });
});

describe('prompts', () => {
  test.each([
    ['+', '500', 1500],
    ['=', '$1,500', 2500],
    ['NumpadAdd', 'car', 21_000],
    ['-', '500', 500],
    ['NumpadSubtract', '0', 0],
    ['-', 'CaR', 21_000],
  ])('%s 2 %s takes $1,000 to $%i', (key, entry, score) => {
    const game = new WhammyPlay().keys(`] ${key}`).enter('2').enter(entry);
    expect(game.scores).toEqual([0, score, 0]);
    expect(game.dispatcher.view().prompt).toBeNull();
  });

  test('a bad entry stays open with the reason, and can be corrected', () => {
    const game = new WhammyPlay().keys('+ 4');
    expect(game.refusal('Enter')).toBe("Type a player's number, from 1 to 3.");
    game.keys('Backspace 1 Enter 5 x');
    game.refusal('Enter');
    expect(game.dispatcher.view().prompt).toMatchObject({
      label: 'Add to Player 1',
      text: '5x',
      error: expect.stringMatching(/whole amount/),
    });
    expect(game.keys('Backspace Enter').scores).toEqual([5, 0, 0]);
  });

  test('a total past the limit is refused, by prompt or by key', () => {
    const game = new WhammyPlay().setScores(999_999_999).keys('+ 1 Enter 1');
    expect(game.refusal('Enter')).toMatch(/\$999,999,999/);
    expect(game.keys('Escape').refusal('4')).toMatch(/\$999,999,999/);
  });

  test('Esc cancels, and keys typed into a prompt do nothing else', () => {
    const game = new WhammyPlay();
    const before = game.state;
    game.keys('+ 2 Enter 4 [ Q Space');
    expect(game.refusal('F1')).toMatch(/Finish typing/);
    expect(game.keys('Escape').state).toBe(before);
  });

  test('F6 takes three names, keeping one on Enter alone', () => {
    const game = new WhammyPlay().keys('F6').enter('Zoë Ann').enter('').enter('山田');
    expect(game.view.players.map(({ name }) => name)).toEqual(['Zoë Ann', 'Player 2', '山田']);
  });

  test('a name has at most 40 characters', () => {
    const game = new WhammyPlay().keys(`F6${' x'.repeat(41)}`);
    expect(game.refusal('Enter')).toMatch(/40 characters/);
  });

  test('Alt+E quits only after a confirmation', () => {
    const game = new WhammyPlay().keys('Alt+E Escape Alt+E');
    expect(game.requests).toEqual([]);
    expect(game.keys('Enter').requests).toEqual([['quit']]);
  });

  test('\\ turns the sound off', () => {
    expect(new WhammyPlay().keys('\\').services.settings.soundOn).toBe(false);
  });
});
