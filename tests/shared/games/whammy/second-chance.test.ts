import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { secondChance } from '../../../../shared/games/whammy/game';
import { Family } from '../../../support/family';

const asked = (options = {}) => new Family({ game: secondChance, ...options }).keys('Enter Enter');
const type = (game, seat, text) => game.dispatcher.contestants.enter(seat, text);

test('a right answer that is kept earns three spins, a right switch one, and a switch away none', () => {
  const game = asked({ names: ['Ann', 'Bob', 'Cy', 'Dee'] });
  expect(game.phones.map(({ entry }) => entry !== null)).toEqual([true, true, true, true]);
  const { stepId } = game.show;
  ['yes!', 'Maybe', 'YES'].forEach((text, index) =>
    expect(game.dispatcher.contestants.enter(index + 1, text, stepId).ok).toBe(true),
  );
  // Enter takes each suggestion. Dee has a card.
  game.keys('Enter Enter Enter Enter ArrowDown');
  expect(game.view.referee.question).toMatchObject({ choices: [], written: { anyRight: true } });
  game.keys('Enter');
  expect(game.view.referee.question.choices).toHaveLength(3);
  game.tap(1, 'Stay').tap(2, 'Yes').chooseWrong().keys('Enter Enter');
  expect(game.spins).toEqual(['3+0', '1+0', '0+0', '0+0']);
});

test('the host can overrule a suggestion, and a switch to what was written is a stay', () => {
  const game = asked();
  type(game, 1, 'Yep');
  type(game, 2, 'yes');
  game.keys('Enter ArrowUp Enter ArrowDown Enter Enter').tap(2, 'Yes').keys('Enter Enter');
  expect(game.spins).toEqual(['3+0', '3+0', '0+0']);
});

test('nobody sees an answer until pens are down, or whose was right until the end', () => {
  const ruled = (keys) => {
    const game = asked();
    type(game, 1, 'Xyzzy');
    expect(JSON.stringify([game.view, game.phones.slice(1)])).not.toContain('Xyzzy');
    game.keys(`Enter ${keys} ArrowDown`);
    expect(type(game, 2, 'Late').ok).toBe(false);
    return [game.view, game.phones, game.events];
  };
  expect(ruled('ArrowUp ArrowDown')).toEqual(ruled('ArrowDown ArrowUp'));
});

test("the slides don't change during a spin, and a prize is wrapped until it is won", () => {
  const game = new Family({ game: secondChance, shipped: true }).toBoard(9);
  const { squares } = game.view;
  expect(game.keys('Enter').wait(10_000).view.squares).toEqual(squares);
  expect(game.refusal('Enter')).toContain("don't change");
  expect(
    squares
      .flatMap(({ slides }) => slides)
      .filter(({ kind, prize, value }) => kind === 'prize' && (prize || value)),
  ).toEqual([]);
  game.keys('Ctrl+P');
  expect(game.view.players[0]!.prizes).toEqual([game.view.referee.hit.prize]);
});

test('the shipped boards go up to $2,500, and to $5,000 with a spin, and four devils put a player out', () => {
  const game = new Family({ game: secondChance, shipped: true }).toBoard(4);
  expect(game.view.topValue).toBe(2500);
  for (const _spin of range(4)) game.hit('DEVIL-1');
  expect(game.step.news).toContain('With four devils, Ann is out');
  expect(game.keys('W').view.squares[3]!.slides[0]!.caption).toBe('$5,000+SPIN');
});

test('tapping the right answer is a stay for one whose misspelt or card answer was ruled right', () => {
  const game = asked();
  type(game, 1, 'Yep');
  game.keys('Enter ArrowUp ArrowUp ArrowDown Enter').tap(1, 'Yes').tap(2, 'Yes').keys('Enter Enter');
  expect(game.spins).toEqual(['3+0', '3+0', '0+0']);
});

test('typed text goes on air only once the host has read it, and can be kept off', () => {
  const game = asked();
  type(game, 1, 'Xyzzy');
  type(game, 2, 'Plugh');

  const onAir = () => game.view.referee.question.written.answers.map(({ text }) => text);
  game.keys('Enter');
  expect(onAir()).toEqual(['', '', '']);
  game.run('referee.pick', { number: 1 }).keys('ArrowDown');
  expect(onAir()).toEqual(['', 'Plugh', '']);
});
