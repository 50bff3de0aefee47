import { z } from 'zod';
import { optionsCommand } from '../../../engine/common-commands';
import type { Chord } from '../../../input/chords';
import { refuse } from '../../../refusal';
import type { WhammyContext } from '../events';
import { BONUS_STAGES } from '../rules/bonus-board';
import { applyMaterial } from '../rules/material';
import { enterStage, isBonusOver, nextFinalist, startBonusGame } from '../rules/referee/bonus-game';
import { OPTIONS_OF, type Options } from '../rules/referee/options';
import { redrawHeld } from '../rules/referee/quiz';
import { leaders } from '../rules/referee/result';
import { enterRound } from '../rules/referee/rounds';
import {
  boardOf,
  HIGH_BOARD,
  isLastRound,
  LOW_BOARD,
  roundOf,
  roundOn,
  SPIN_BOARD,
  type BoardKey,
} from '../rules/rounds';
import { materialSchema } from '../rules/schemas';
import type { ShowId } from '../rules/shows';
import type { WhammyState } from '../state';
import { command, STOPPED } from './row';

const toBoard = <Id extends string>(id: Id, board: BoardKey, label: string, title: string, key: Chord) =>
  command({
    id,
    title,
    label,
    group: 'Rounds',
    keys: [key],
    when: STOPPED,
    isOn: (state) => !state.bonusGame && boardOf(roundOf(state)) === board,
    run(state) {
      const isUp = !state.bonusGame && boardOf(roundOf(state)) === board;
      enterRound(
        state,
        isUp
          ? state.round
          : roundOn(state.options, board) || refuse('No round of this game is played on that board.'),
      );
    },
  });

function goOn(state: WhammyState, context: WhammyContext): void {
  const { bonusGame } = state;
  if (!isLastRound(state)) {
    enterRound(state, state.round + 1);
    return context.describe(`Round ${state.round}`);
  }
  if (bonusGame && !isBonusOver(state) && bonusGame.stage < BONUS_STAGES.length)
    return enterStage(state, bonusGame, bonusGame.stage + 1, context);
  const finalists = [
    ...(bonusGame?.finalists ?? (state.winners.length > 0 ? state.winners : leaders(state))),
  ];
  const player = bonusGame ? nextFinalist(bonusGame) : finalists[0];
  startBonusGame(
    state,
    finalists,
    player ?? refuse('Nothing is left to play. Winner ends the game.'),
    context,
  );
}

/** Applies new options and stays in the same round, or in the last one if there are now fewer. */
function changeRules(state: WhammyState, options: Options): void {
  const before = { ...roundOf(state) };
  state.options = options;
  if (state.bonusGame) return void (state.round = options.rounds.length + 1);
  const { kind, stakes } = roundOf(state);
  if (kind !== before.kind || stakes !== before.stakes || state.round > options.rounds.length)
    enterRound(state, Math.min(state.round, options.rounds.length));
}

/** The command ids follow WHAMMY!'s rounds, where the high stakes come in round 3. */
export function roundCommands(show: ShowId) {
  const high = roundOn(OPTIONS_OF[show].parse({}), HIGH_BOARD);
  return [
    toBoard('round.one', LOW_BOARD, 'Round 1', 'Load the round 1 board', 'Q'),
    toBoard('round.spin-board', SPIN_BOARD, 'Spin board', 'Load the spin board', '`'),
    toBoard('round.three', HIGH_BOARD, `Round ${high}`, `Load the round ${high} board`, 'W'),
    command({
      id: 'round.next',
      title: 'On to the next round, the bonus game or its next stage',
      label: 'Next round',
      group: 'Rounds',
      keys: ['Shift+W'],
      when: STOPPED,
      run: (state, _args, context) => goOn(state, context),
    }),
    optionsCommand(OPTIONS_OF[show], { when: STOPPED, apply: changeRules }),
    command({
      id: 'questions.redraw',
      title: 'Change how questions are drawn',
      group: 'Rounds',
      unlisted: true,
      run: (state, _args, context) => redrawHeld(state, context),
    }),
    command({
      id: 'files.apply',
      title: 'Load files',
      group: 'Rounds',
      unlisted: true,
      when: STOPPED,
      args: z.strictObject({ name: z.string(), material: materialSchema }),
      run(state, { name, material }, context) {
        applyMaterial(state, material);
        if (material.questions !== undefined) redrawHeld(state, context);
        context.describe(`Load ${name}`);
      },
    }),
  ];
}
