import { z } from 'zod';
import { commonCommands, optionsCommand } from '../../../engine/common-commands';
import { quote } from '../../../formats/problems';
import { MARK_NAMES, withRuling } from '../../../kit/desk';
import { bankRefSchema } from '../../../kit/quiz';
import { markSchema } from '../../../kit/schemas';
import { at } from '../../../lists';
import { refuse } from '../../../refusal';
import { rowsAt } from '../crowd';
import type { GridContext } from '../events';
import { deal } from '../rules/deal';
import { admitLate, seatFinalists } from '../rules/final';
import { type GridState, MODES, optionsSchema } from '../state';
import { PLAY_COMMANDS } from './play';
import { command, during } from './row';
import { resetClock } from '../../../kit/clock';

const group = 'Host';

/** Deals new boards, unless the game has already begun. */
function dealAgain(state: GridState, context: GridContext): void {
  if (state.phase === 'ready') deal(state, context);
  else context.note('This game keeps its boards. The change is for the next one.');
}

export const COMMANDS = [
  ...PLAY_COMMANDS,
  command({
    id: 'instructions',
    title: 'How to play',
    group,
    keys: ['I'],
    when: during('Between clues', ['ready', 'picking', 'over'], 'a clue is in play.'),
    isOn: ({ live }) => live.instructions,
    run: ({ live }) => void (live.instructions = !live.instructions),
  }),
  command({
    id: 'marking',
    title: "Mark the crowd's answers",
    label: 'Marking…',
    group,
    keys: ['K'],
    panel: 'marking',
  }),
  command({
    id: 'mark.set',
    title: 'Mark an answer',
    roles: ['presenter', 'marker'],
    group,
    unlisted: true,
    args: z.strictObject({ place: z.int().min(0), gist: z.string().max(400), mark: markSchema }),
    run(state, { place, gist, mark }, context) {
      const { text } =
        rowsAt(state, place, context.room).find((row) => row.gist === gist) ??
        refuse('There is no such answer to mark.');
      const clue = at(state.asked, place);
      clue.rulings = withRuling(clue, gist, mark);
      context.describe(`Mark ${quote(text)} ${MARK_NAMES[mark]}`);
    },
  }),
  ...commonCommands<GridState, GridContext>({
    modes: MODES,
    canOwe: true,
    setScore(state, player, score) {
      at(state.players, player - 1).score = score;
      if (state.phase === 'stakes') seatFinalists(state);
      else if (state.phase === 'writing' || state.phase === 'showing') admitLate(state);
    },
  }),
  optionsCommand<GridState, GridState['options'], unknown>(optionsSchema, {
    when: during('Before the game', ['ready'], 'the game has begun.'),
    apply(state, options, context) {
      state.options = options;
      if (state.boards.length > 0) deal(state, context);
    },
  }),
  command({
    id: 'questions.redraw',
    title: 'Deal the boards again',
    group,
    unlisted: true,
    run: (state, _args, context) => dealAgain(state, context),
  }),
  command({
    id: 'files.apply',
    title: 'Load clues',
    group,
    unlisted: true,
    args: z.strictObject({ questionBank: bankRefSchema.unwrap() }),
    run(state, { questionBank }, context) {
      context.describe(`Load ${questionBank.name}`);
      state.questionBank = questionBank;
      // If no clue has been asked yet, go back to the start, so that the host can still replace a wrong file.
      if (state.asked.length === 0) [state.phase, state.board, state.live.category] = ['ready', 0, null];
      if (state.phase === 'ready') resetClock(state);
      dealAgain(state, context);
    },
  }),
];
