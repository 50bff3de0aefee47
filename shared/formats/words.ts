import { LIMITS } from '../limits';
import type { Line } from './lines';
import type { TextFormat } from './files';
import { error, quote, warning, type Problem } from './problems';
import { soleCell } from './rows';

const WORD = /^[a-z]{5}$/i;
const END_MARK = '-2';
const SAMPLE_LINES = 500;

function meaningful(lines: readonly Line[]): Line[] {
  return lines
    .map(({ number, text }) => ({ number, text: soleCell(text) }))
    .filter(({ text }) => text !== '' && !text.startsWith('.'));
}

/** A list of five-letter words: plain, or with a title and an end mark. */
export const WORDS_FORMAT: TextFormat<string> = {
  kind: 'words',
  editing: { title: 'Words', fresh: 'New word list' },
  mostBytes: LIMITS.bankBytes,
  sheet: {
    columns: () => ['Word'],
    toRow: (word) => [word],
    write: (rows) => ({
      head: ['?'],
      records: rows.map(([word = '']) => [word.toUpperCase()]),
      tail: [END_MARK],
    }),
  },

  looksLike(lines) {
    const filled = meaningful(lines.slice(0, SAMPLE_LINES));
    const end = filled.findIndex(({ text }) => text === END_MARK);
    const body = end < 0 ? filled : filled.slice(1, end);
    // A dictionary has words of every length, so only some need to have five letters.
    const single = body.filter(({ text }) => /^\p{L}+$/u.test(text));
    return single.some(({ text }) => WORD.test(text)) && single.length * 3 >= (body.length - 1) * 2;
  },

  read(lines) {
    const problems: Problem[] = [];
    const filled = meaningful(lines);
    const end = filled.findIndex(({ text }) => text === END_MARK);
    const [first] = filled;
    const hasTitle = first && (end >= 0 || !WORD.test(first.text));
    if (hasTitle && end < 0 && !first.text.startsWith('?'))
      problems.push(warning(first.number, `${quote(first.text)} is taken as a title.`));

    const words = new Set<string>();
    for (const { number, text } of filled.slice(hasTitle ? 1 : 0, end < 0 ? undefined : end)) {
      const word = text.toUpperCase();
      if (!WORD.test(text))
        problems.push({
          ...warning(number, `${quote(text)} is not five letters from A to Z, and is left out.`),
          leftOut: [text],
        });
      else if (words.has(word)) problems.push(warning(number, `${word} is in the list already.`));
      else words.add(word);
    }
    if (words.size === 0) problems.push(error(1, 'The file holds no five-letter words.'));
    return { items: [...words], problems };
  },
};
