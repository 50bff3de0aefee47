import type { GameFiles } from '../../../engine/game';
import { loadSingleFile } from '../../../formats/file-load';
import { WORDS_FORMAT } from '../../../formats/words';
import { plural } from '../../../kit/money';
import { bankOf } from '../../../kit/quiz';
import type { JottoState } from '../state';
import { asBankEntries, SHIPPED_WORDS, shippedWords, wordsOf } from './word-bank';

const FORMATS = [WORDS_FORMAT];

export const FILES: GameFiles<JottoState> = {
  formats: FORMATS,
  shippedBanks: { [SHIPPED_WORDS.id]: shippedWords },
  load: (path, library, options) =>
    loadSingleFile(path, library, FORMATS, options, ({ name, items }) => {
      const bank = bankOf(asBankEntries(items as string[]));
      return {
        banks: [bank],
        call: { id: 'words.use', args: { list: { id: bank.id, name, count: items.length } } },
      };
    }),
  inUse: ({ list }) => [{ name: list.name }],
  shortages({ mode, list, options }, questions) {
    const { length } = wordsOf(questions.allIn(list));
    const needed = mode === 'solo' ? 1 : options.rounds + 1;
    return length < needed
      ? [`${list.name} has ${plural(length, 'word')} and a game takes ${needed}, so some will repeat.`]
      : [];
  },
};
