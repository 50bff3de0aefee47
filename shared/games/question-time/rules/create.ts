import { z } from 'zod';
import type { NewGame } from '../../../engine/game';
import { atRest } from '../../../kit/clock';
import { at } from '../../../lists';
import { checked } from '../../../refusal';
import { shippedSources } from '../files/load';
import { FRESH_TALLY, optionsSchema, type QuestionTimeState } from '../state';
import { checkCode } from './code';

/** The set-up page sends the code with the options, but the code applies to this game only. */
const setupSchema = z.object({ options: z.looseObject({ code: z.string().optional() }).default({}) });

export function createState({
  names,
  setup,
  library,
  previous,
  filesFrom,
}: NewGame<QuestionTimeState>): QuestionTimeState {
  const { options } = checked(setupSchema, setup);
  const sources = filesFrom?.sources ?? shippedSources(library);
  const code = options.code?.trim();
  if (code) checkCode(code, sources);

  return {
    mode: 'solo',
    players: [{ name: at(names, 0), score: 0 }],
    options: checked(optionsSchema, { ...previous?.options, ...options }),
    sources,
    drawn: [],
    phase: 'ready',
    round: code ? 2 : 1,
    tally: FRESH_TALLY,
    card: null,
    clockMs: 0,
    ruling: null,
    overlay: null,
    live: atRest(),
  };
}
