import { z } from 'zod';
import { commandsOf } from '@shared/engine/command';
import { commonCommands } from '@shared/engine/common-commands';
import type { RuleContext } from '@shared/engine/context';
import { playAgain } from '@shared/engine/new-game';
import { startClock } from '@shared/kit/clock';
import { ask, isOver, judge } from '../rules/play';
import { MODES, type SumsState } from '../state';

const command = commandsOf<SumsState, RuleContext>();

export const COMMANDS = [
  command({
    id: 'next',
    title: 'Go on',
    group: 'Play',
    keys: ['Enter'],
    go: true,
    run(state, _args, context) {
      if (isOver(state)) playAgain(state, context);
      else if (state.sum) startClock(state, context);
      else ask(state, context);
    },
  }),
  command({
    id: 'answer',
    title: 'Answer',
    group: 'Play',
    args: z.strictObject({ choice: z.int().min(1).max(3) }),
    variants: ['1', '2', '3'].map((key) => ({ name: key, title: key, args: { choice: +key }, keys: [key] })),
    when: { label: 'While a sum shows', situations: ['asking'], otherwise: 'no sum is showing.' },
    run: (state, { choice }, context) => judge(state, state.sum?.choices[choice - 1] ?? null, context),
  }),
  ...commonCommands<SumsState>({ modes: MODES }),
];
