import type { Game, GameState } from '@shared/engine/game';
import { newGame } from '@shared/engine/new-game';
import type { Evening } from '@shared/evening/evening';
import { withFiles } from '@shared/evening/plan/supplier';
import { AT_RANDOM, QuestionPool } from '@shared/kit/question-pool';
import type { Play } from '@shared/protocol/order';
import { seededRandom } from '@shared/random';
import { diskLibrary } from '../storage/disk';
import type { Folders } from '../storage/folders';
import type { Plan } from './jobs/plan';

/** A show as it would begin with these files, to be looked at. It uses up no question, and none of the evening's chance. */
export function trialOf(
  folders: Folders,
  game: Game,
  { mode, options }: Partial<Pick<Play, 'mode' | 'options'>>,
  plans: readonly Plan[],
  evening?: Evening,
): { state: GameState; questions: QuestionPool } {
  const library = diskLibrary(folders.shippedData);
  const banks = plans.flatMap(({ load }) => load?.banks ?? []);
  const questions = new QuestionPool(
    {
      questionsIn: (bank) =>
        banks.find(({ id }) => id === bank?.id)?.questions ?? evening?.world.questions.allIn(bank) ?? [],
      dealingOf: (bank) => evening?.dealingOf(bank) ?? AT_RANDOM,
    },
    { has: (id) => evening?.parts.asked.value.asked.has(id) ?? false, mark() {} },
  );
  const first = newGame(game, { library, mode, setup: { options } });
  const calls = plans.flatMap(({ load }) => load?.call ?? []);
  return {
    questions,
    state: withFiles(game, first, calls, { questions, random: seededRandom(1), now: () => 0, date: () => 0 }),
  };
}
