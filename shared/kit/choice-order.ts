import { partition } from 'es-toolkit';
import type { Question } from './quiz';

const OF_ALL =
  /^(all|none|both|neither|any) of (the )?(above|these|them|those|options|choices)\b|^(toutes|aucune?) (de )?(ces|les|des) (réponses|propositions)|^(alle|keine) (der )?(oben|genannten|antworten)|^(todas|ninguna) (de )?las (anteriores|respuestas)/i;
const BY_LETTER =
  /^([Bb]oth |[Nn]either |[Ee]ither |[Oo]nly )?[A-F](, [A-F])*,? (and|or|nor|&|et|und|y) [A-F]( only)?\.?$/;

/**
 * Puts right the choices that a game has dealt, if any speaks of the others. "All of the above" goes last.
 * "Both A and B" needs the others in the file's order too, so it is left out if it is wrong and they can't all be offered.
 */
export function withPlacesKept({ choices, answer }: Question, dealt: readonly string[]): string[] {
  const speaks = (choice: string): boolean => OF_ALL.test(choice) || BY_LETTER.test(choice);
  const [speakers, plain] = partition(choices, speaks);
  const last = speakers.filter((choice) => dealt.includes(choice));
  const others = dealt.filter((choice) => !last.includes(choice));
  // Where no choice is plain, "A and B" is itself an answer, as in a question about blood groups.
  if (plain.length < 2 || !last.some((choice) => BY_LETTER.test(choice)))
    return plain.length === 0 ? [...dealt] : [...others, ...last];

  if (plain.every((choice) => dealt.includes(choice)))
    return [...plain, ...others.filter((choice) => !plain.includes(choice)), ...last];
  if (speaks(answer)) return [...plain.slice(0, dealt.length - 1), answer];
  return [...others, ...plain.filter((choice) => !others.includes(choice))].slice(0, dealt.length);
}
