import type { PackedFiles } from '../../../engine/game';
import { QUESTIONS } from '../../../formats/questions/sheet';
import { writeItems } from '../../../formats/sheet';
import type { QuestionsIn } from '../../../kit/quiz';
import type { WhammyState } from '../state';
import { BOARD_FORMAT } from './board';
import { PRIZES_FORMAT } from './prizes';
import { entriesOf, SETTINGS_FORMAT } from './settings';

/** The show's files as they were loaded, written afresh, so that a pack doesn't depend on where they came from. */
export function packOf(
  { boards, prizeFiles, settings, players, questionBank }: WhammyState,
  questionsIn: QuestionsIn,
): PackedFiles {
  const [player1, player2, player3] = players.map(({ name }) => name);
  const defaults = {
    ...settings,
    player1,
    player2,
    player3,
    board: 'PACK-BOARD.DAT',
    prizes: 'PACK-PRIZES1.DAT',
  };
  return {
    files: {
      'PACK-BOARD.DAT': writeItems(BOARD_FORMAT.sheet, [...boards[1].items, ...boards[3].items]),
      'PACK-SPINS.DAT': writeItems(BOARD_FORMAT.sheet, boards[2].items),
      'PACK-PRIZES1.DAT': writeItems(PRIZES_FORMAT.sheet, prizeFiles[1].items),
      'PACK-PRIZES2.DAT': writeItems(PRIZES_FORMAT.sheet, prizeFiles[3].items),
      'PACK-QUESTIONS.CSV': writeItems(QUESTIONS.sheet, questionsIn(questionBank)),
      'PACK.INI': writeItems(SETTINGS_FORMAT.sheet, entriesOf(defaults)),
    },
    load: ['PACK.INI', 'PACK-SPINS.DAT', 'PACK-QUESTIONS.CSV'],
  };
}
