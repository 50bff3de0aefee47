import { type Problem, warning } from '../problems';
import type { Draft } from './draft';
import { rowOfDraft } from './sheet';

/** The editor shows what there is of the `draft`, for the host to mend. */
export function leftOut(line: number, why: string, draft?: Draft): Problem {
  return { ...warning(line, `${why} This question is left out.`), leftOut: draft ? rowOfDraft(draft) : [] };
}
