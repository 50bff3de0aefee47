import { range, sum } from 'es-toolkit';
import path from 'node:path';
import { diskLibrary } from '../../electron/storage/disk';
import type { Game } from '../../shared/engine/game';
import { newGame } from '../../shared/engine/new-game';
import { shippedQuestions } from '../../shared/formats/questions';
import type { WhammyContext } from '../../shared/games/whammy/events';
import { FORECASTING, forecastOf } from '../../shared/games/whammy/rules/chances/forecast';
import type { Position } from '../../shared/games/whammy/rules/chances/position';
import { takeNext } from '../../shared/games/whammy/rules/referee/flow';
import { refereeStep } from '../../shared/games/whammy/rules/referee/next-step';
import { playOut, stopAnywhere } from '../../shared/games/whammy/simulation';
import type { WhammyState } from '../../shared/games/whammy/state';
import { passingPool } from '../../shared/kit/question-pool';
import { at } from '../../shared/lists';
import { roughRandom, seededRandom } from '../../shared/random';

// Plays whole games by the real rules, to measure how accurate the chances of winning are.

const library = diskLibrary(path.join(import.meta.dirname, '../../data'));
const QUESTIONS = shippedQuestions(library);
const BINS = 10;

function newTable(game: Game, options: object): () => WhammyState {
  const setup = { options: { ...options, computers: [true, true, true] } };
  const state = newGame(game, { mode: 'referee', setup, library });
  return () => structuredClone(state) as WhammyState;
}

const shareOf = ({ winners }: WhammyState, player: number): number =>
  winners.includes(player) ? 1 / winners.length : 0;

export interface Calibration {
  /** The forecasts, grouped by chance in steps of 10%. `said` is the mean forecast, and `won` is the share that won. */
  bins: { count: number; said: number; won: number }[];
  /** The mean gap between `said` and `won`, weighted by count. */
  error: number;
}

/** Forecasts the chances at some turns of each game, and compares them with who went on to win. */
export function calibrate(game: Game, games: number, work: number, options: object = {}): Calibration {
  const [fresh, random, questions] = [newTable(game, options), seededRandom(1), passingPool(() => QUESTIONS)];
  const rough = roughRandom(3);
  const bins = range(BINS).map(() => ({ count: 0, said: 0, won: 0 }));
  for (let played = 0; played < games; played++) {
    const state = fresh();
    const given: number[][] = [];
    const spin = (context: WhammyContext): void => {
      stopAnywhere(state, context);
      const position = random(8) === 0 && FORECASTING.positionOf(state);
      if (position) given.push(forecastOf({ ...(position as Position), moves: [] }, rough, work).chances);
    };
    playOut(state, random, questions, { spin });
    for (const chances of given)
      chances.forEach((chance, seat) => {
        const bin = at(bins, Math.min(BINS - 1, Math.floor(chance * BINS)));
        Object.assign(bin, {
          count: bin.count + 1,
          said: bin.said + chance,
          won: bin.won + shareOf(state, seat + 1),
        });
      });
  }
  return {
    bins: bins.map(({ count, said, won }) => ({ count, said: said / count, won: won / count })),
    error: sum(bins.map(({ said, won }) => Math.abs(said - won))) / sum(bins.map(({ count }) => count)),
  };
}

/**
 * Plays an expert computer against two sharp ones, from each seat in turn. All three know equally many answers.
 * Returns the expert's share of the wins, and its thinking times.
 */
export function contest(game: Game, games: number): { share: number; thinkMs: number[] } {
  const [fresh, random, questions] = [
    newTable(game, { skill: 'sharp' }),
    seededRandom(2),
    passingPool(() => QUESTIONS),
  ];
  const thinkMs: number[] = [];
  let [wins, decided] = [0, 0];
  for (let played = 0; played < games; played++) {
    const [state, expert] = [fresh(), 1 + (played % 3)];
    const intervene = (context: WhammyContext): boolean => {
      const { player, dilemma } = refereeStep(state);
      if (player !== expert || !dilemma || state.live.spin) return false;
      const began = performance.now();
      state.options.skill = 'expert';
      takeNext(state, context);
      state.options.skill = 'sharp';
      thinkMs.push(performance.now() - began);
      return true;
    };
    playOut(state, random, questions, { spin: (context) => stopAnywhere(state, context), intervene });
    wins += shareOf(state, expert);
    decided += Number(state.winners.length > 0);
  }
  return { share: wins / decided, thinkMs };
}
