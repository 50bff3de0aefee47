import type { GameFiles } from '../../../engine/game';
import { loadSingleFile } from '../../../formats/file-load';
import { readFile } from '../../../formats/files';
import { writeItems } from '../../../formats/sheet';
import { SURVEY_FORMATS } from '../../../formats/surveys';
import { SURVEYS } from '../../../formats/surveys/survey';
import { plural } from '../../../kit/money';
import { bankOf } from '../../../kit/quiz';
import type { Survey } from '../../../kit/survey';
import { asBankEntries, SHIPPED_SURVEYS } from '../rules/deal';
import { FAST_SURVEYS } from '../rules/numbers';
import type { SurveyState } from '../state';

export const FILES: GameFiles<SurveyState> = {
  formats: SURVEY_FORMATS,
  shippedBanks: {
    [SHIPPED_SURVEYS.id]: (library) =>
      asBankEntries(
        readFile(library.shipped(SHIPPED_SURVEYS.name), library, SURVEY_FORMATS).items as Survey[],
      ),
  },
  // Always read the file as surveys, so that missing points are reported row by row.
  load: (path, library, options) =>
    loadSingleFile(
      path,
      library,
      SURVEY_FORMATS,
      { ...options, as: options.as ?? SURVEYS.kind },
      ({ name, items }) => {
        const bank = bankOf(asBankEntries(items as Survey[]));
        return {
          banks: [bank],
          call: {
            id: 'files.apply',
            args: { bank: { id: bank.id, name, count: items.length, kind: SURVEYS.kind } },
          },
        };
      },
    ),
  save: ({ surveys }) => ({
    name: 'Our surveys.csv',
    text: writeItems(
      SURVEYS.sheet,
      surveys.filter(({ asked }) => asked),
    ),
  }),

  inUse: ({ bank }) => [{ name: bank.name }],
  shortages({ bank, options }, pool) {
    const { length } = pool.allIn(bank);
    const needed = options.rounds.length + (options.fastRound ? FAST_SURVEYS : 0);
    return length < needed
      ? [`${bank.name} has ${plural(length, 'survey')} and this game takes ${needed}, so it will be shorter.`]
      : [];
  },
};
