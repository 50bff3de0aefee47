import { range } from 'es-toolkit';
import { locale } from '../../../kit/locale';
import { gistOf, suggestionFor } from '../../../kit/marking';
import type { Survey } from '../../../kit/survey';

/** The places, from 1, of the answers that best match the typed text: exactly, as the start of a word, or misspelt. */
export function placesMatching({ answers }: Survey, typed: string): number[] {
  const gist = gistOf(typed);
  const namesOf = (text: string): string[] => [text, ...text.split('/')];
  const tests: ((text: string) => boolean)[] = [
    (text) => namesOf(text).some((name) => gistOf(name) === gist),
    (text) => [text, ...text.split(/[\s/-]+/)].some((word) => gistOf(word).startsWith(gist)),
    (text) =>
      suggestionFor(typed, namesOf(text), locale().language).mark === 1 || `${gistOf(text)}s` === gist,
  ];
  const places = range(1, answers.length + 1);
  return (
    tests
      .map((fits) => places.filter((place) => fits(answers[place - 1]?.text ?? '')))
      .find(({ length }) => length > 0) ?? []
  );
}
