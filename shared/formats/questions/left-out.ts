import { type Problem, warning } from '../problems';
import type { Draft } from './draft';
import { rowOfDraft } from './sheet';

/** The warning for a question that is left out. The editor shows the `draft`, so that the host can mend it. */
export function leftOut(line: number, why: string, draft?: Draft): Problem {
  return { ...warning(line, `${why} This question is left out.`), leftOut: draft ? rowOfDraft(draft) : [] };
}
