import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { whammy } from '@shared/games/whammy/game';
import { playOut, stopAnywhere } from '@shared/games/whammy/simulation';
import { passingPool } from '@shared/kit/question-pool';
import { seededRandom } from '@shared/random';
import { newShow, QUESTIONS } from '../../../support/playthrough';
import { WhammyPlay } from '../../../support/whammy-play';

const NAMES = ['Red', 'Blue', 'Green', 'Gold', 'Pink', 'Grey'];
const showOf = (seats: number, mode = 'manual', options = {}) =>
  newShow(whammy, { mode, setup: { names: NAMES.slice(0, seats), seats, options } });

test('it has three seats unless names, or a number, say otherwise', () => {
  const count = (request) => newShow(whammy, request).state.players.length;
  expect(
    [
      { roster: NAMES.map((name) => ({ name })) },
      { setup: { names: ['Red', 'Blue'] } },
      { setup: { names: NAMES.slice(0, 5) } },
      { setup: { seats: 2 } },
    ].map(count),
  ).toEqual([6, 2, 5, 2]);
  expect(count({ previous: showOf(6).state })).toBe(6);
});

test('the seat shift takes one key on to seats 4 to 6', () => {
  const play = new WhammyPlay(1, showOf(5)).keys('Shift+Space ] ] Shift+Space [');
  expect(play.scores).toEqual([0, 1000, 0, 1000, 1000]);
  expect(play.keys('Shift+Space').refusal("'")).toContain('only 5 players');
  expect(play.restart().scores).toEqual([0, 1000, 0, 1000, 1000]);
});

test('every per-player command has a button for each seat, and refuses one that is not there', () => {
  const { dispatcher, state } = new WhammyPlay(1, showOf(4));
  const ids = new Set(dispatcher.table.actions.flatMap(({ command, args }) => (args.player ? command : [])));
  expect(ids.size).toBeGreaterThan(25);
  for (const id of ids) {
    expect(
      dispatcher.table.actions.filter(({ command }) => command === id),
      id,
    ).toHaveLength(4);
    expect(dispatcher.run({ id, args: { player: 5 } }), id).toMatchObject({
      why: 'invalid',
      error: expect.stringContaining('only 4 players'),
    });
  }
  expect(dispatcher.show.state).toBe(state);
});

test('the passer chooses among all who tie for richest', () => {
  const play = new WhammyPlay(1, showOf(5, 'referee')).setScores(100, 900, 500, 900, 900).keys(', , W');
  expect(play.step.choices.map(({ label }) => label)).toEqual([
    'Spin',
    'Pass to Blue',
    'Pass to Gold',
    'Pass to Pink',
  ]);
  play.keys('9');
  expect([play.player(5).passed, play.step.player]).toEqual([2, 5]);
});

test.each([2, 4, 5, 6])('%i computers finish every game, and the richest who is left wins', (seats) => {
  for (const seed of range(40)) {
    const state = structuredClone(
      showOf(seats, 'referee', { computers: NAMES.map(() => true), bonus: seed % 2 ? 'tie-break' : 'none' })
        .state,
    );
    expect(
      playOut(
        state,
        seededRandom(seed),
        passingPool(() => QUESTIONS),
        { spin: (context) => stopAnywhere(state, context) },
      ),
    ).toBe(true);
    const best = Math.max(...state.players.map(({ score, out }) => (out ? -1 : score)));
    expect(state.winners).toEqual(
      state.players.flatMap(({ score, out }, index) => (!out && score === best ? index + 1 : [])),
    );
    expect(whammy.schema.safeParse(state).error).toBeUndefined();
  }
});
