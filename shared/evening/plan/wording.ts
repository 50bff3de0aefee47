import { common, inCrowd, inOrder, inRecap, onPaper, onPhone } from '../../kit/common-words';
import { tongueOf } from '../../kit/locale';
import { faultIn } from '../../kit/words';
import type { Dressing } from './dressing';
import type { PlanState } from './plan';

export type Messages = Record<string, string>;

export const LONGEST_MESSAGE = 400;

/** All that the audience reads in these games, in English. */
export function catalogueOf(games: readonly { words?: Messages }[]): Messages {
  return Object.assign(
    {},
    common.catalogue,
    onPhone.catalogue,
    inOrder.catalogue,
    inCrowd.catalogue,
    onPaper.catalogue,
    inRecap.catalogue,
    ...games.map(({ words }) => words),
  ) as Messages;
}

/** The host's words for the show's language. */
export function ownWords({ language, rewordings }: Dressing): Messages {
  return rewordings[tongueOf(language)] ?? {};
}

export function withOwnWords(
  { language, rewordings }: PlanState,
  words: Messages,
): Pick<PlanState, 'rewordings'> {
  return { rewordings: { ...rewordings, [tongueOf(language)]: words } };
}

/** Without whatever isn't in the catalogue or can't be said, since a pack or a settings file may hold anything. */
export function usable(words: Messages, catalogue: Messages): Messages {
  return Object.fromEntries(
    Object.entries(words).filter(
      ([key, text]) => Object.hasOwn(catalogue, key) && !faultIn(text, catalogue[key] ?? ''),
    ),
  );
}
