import { z } from 'zod';
import { commonCommands, optionsCommand } from '../../../engine/common-commands';
import { bankRefSchema } from '../../../kit/quiz';
import { at } from '../../../lists';
import { refuse } from '../../../refusal';
import type { SurveyContext } from '../events';
import { MODES, optionsSchema, type SurveyState } from '../state';
import { PLAY_COMMANDS } from './play';
import { ROOM_COMMANDS } from './room';
import { command, during } from './row';

export const COMMANDS = [
  ...PLAY_COMMANDS,
  ...ROOM_COMMANDS,
  command({
    id: 'instructions',
    title: 'How to play',
    group: 'Host',
    keys: ['I'],
    when: during('Between rounds', ['ready', 'review', 'won', 'over'], 'a round is under way.'),
    isOn: ({ live }) => live.instructions,
    run: ({ live }) => void (live.instructions = !live.instructions),
  }),
  ...commonCommands<SurveyState, SurveyContext>({
    modes: MODES,
    setScore({ phase, players }, team, score) {
      // While the room is being asked, a correction was probably meant for the previous game.
      if (phase === 'asking')
        refuse(
          'Top Answers has not begun, and is asking the room. To correct an earlier game, open it under Earlier shows.',
        );
      at(players, team - 1).score = score;
    },
  }),
  optionsCommand(optionsSchema, { when: during('Before the game', ['ready'], 'the game has begun.') }),
  command({
    id: 'files.apply',
    title: 'Load surveys',
    group: 'Host',
    unlisted: true,
    args: z.strictObject({ bank: bankRefSchema.unwrap() }),
    run(state, { bank }, context) {
      const { phase, round, faceOff, canvass } = state;
      context.describe(`Load ${bank.name}`);
      state.bank = bank;
      // If nobody has answered yet, go back to the start, so that the host can still replace a wrong file.
      if (phase === 'face-off' && round === 0 && faceOff.answers.length === 0 && canvass.length === 0)
        Object.assign(state, { phase: 'ready', surveys: [], drawn: [] });
      if (state.phase !== 'ready')
        context.note(
          'This game keeps the surveys of its rounds. The file is for any others, and for the next game.',
        );
    },
  }),
];
