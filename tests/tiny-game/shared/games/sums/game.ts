import { defineGame } from '@shared/engine/game';
import { atRest } from '@shared/kit/clock';
import { placed } from '@shared/kit/results';
import { COMMANDS } from './commands';
import { isOver, judge, LIMIT_MS } from './rules/play';
import { MODES, stateSchema } from './state';
import { stepOf } from './step';

export const sums = defineGame({
  id: 'sums',
  title: 'Sums',
  blurb: 'Add two numbers in ten seconds. The first to get three right wins.',
  modes: MODES,
  schema: stateSchema,
  create({ mode, names }) {
    const players = names.map((name) => ({ name, score: 0 }));
    return { mode, players, turns: 0, sum: null, clockMs: 0, live: atRest() };
  },
  commands: COMMANDS,
  step: stepOf,
  outcome: (state) => (isOver(state) ? { placings: placed(state.players) } : null),
  audienceView: (state) => ({ caption: stepOf(state).headline, choices: state.sum?.choices ?? [] }),
  clock: { limitMs: () => LIMIT_MS, warnSeconds: 3, timeUp: (state, context) => judge(state, null, context) },
});

export type SumsGame = typeof sums;
