import { z } from 'zod';
import { describeIssues } from '../../../input/bound-command';
import type { NewShow } from '../../../engine/game';
import { refuse } from '../../../refusal';
import { checkCode } from './code';
import { shippedSources } from '../files/load';
import { FRESH_TALLY, nameSchema, optionsSchema, RESTING, type QuestionTimeState } from '../state';

/** The set-up page has the code among its options, but it is for one game only. */
const setupSchema = z.object({
  names: z.array(nameSchema).max(1).default([]),
  options: z.looseObject({ code: z.string().optional() }).default({}),
});

function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  return parsed.success ? parsed.data : refuse(describeIssues(parsed.error));
}

export function createState({
  setup,
  library,
  players = [],
  previous,
}: NewShow<QuestionTimeState>): QuestionTimeState {
  const { names, options } = checked(setupSchema, setup ?? {});
  const sources = previous?.sources ?? shippedSources(library ?? refuse('There are no questions to ask.'));
  const code = options.code?.trim();
  if (code) checkCode(code, sources);
  // The last contestant stays on, unless the evening has other people.
  const staysOn = previous && (players.length === 0 || players.includes(previous.name));
  return {
    name: names[0] || (staysOn ? previous.name : players[0] || 'Player 1'),
    score: 0,
    options: checked(optionsSchema, { ...previous?.options, ...options }),
    sources,
    drawn: [],
    phase: 'ready',
    round: code ? 2 : 1,
    tally: FRESH_TALLY,
    card: null,
    msLeft: 0,
    ruling: null,
    overlay: null,
    live: RESTING,
  };
}
