import { expect, test } from 'vitest';
import { pressYourLuck, secondChance, whammy } from '../../../../shared/games/whammy/game';
import { newShow } from '../../../support/playthrough';

const idleIn = (game) => game.hostView(newShow(game).state).idle;

test('each rule set hides the commands that it has no use for, by their real ids', () => {
  expect(idleIn(whammy)).toEqual(['round.next']);
  for (const game of [pressYourLuck, secondChance]) {
    expect(idleIn(game)).toEqual(expect.arrayContaining(['bank.deposit', 'key.top']));
    expect(game.commands.map(({ id }) => id)).toEqual(expect.arrayContaining(idleIn(game)));
  }
});
