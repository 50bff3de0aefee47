import { z } from 'zod';
import { commandsOf } from '../../../engine/command';
import { filesCommand, optionsCommand } from '../../../engine/common-commands';
import type { RuleContext } from '../../../engine/context';
import type { GameEvent } from '../../../engine/events';
import { isClockRunning, stopClock } from '../../../kit/clock';
import { bankRefSchema } from '../../../kit/quiz';
import { refuse } from '../../../refusal';
import { closeQuestion, goOn } from '../rules/play';
import { optionsSchema, type QuizState } from '../state';

const command = commandsOf<QuizState, RuleContext<GameEvent>>();

const ASKING = {
  label: 'While a question is open',
  situations: ['asking'],
  otherwise: 'no question is open.',
};

export const COMMANDS = [
  command({
    id: 'next',
    title: 'Ask, reveal the answer, or go on',
    label: 'Go on',
    group: 'Play',
    keys: ['Enter'],
    go: true,
    run: (state, _args, context) => goOn(state, context),
  }),
  command({
    id: 'pause',
    title: 'Stop the clock',
    label: 'Pause',
    group: 'Play',
    keys: ['P'],
    when: ASKING,
    run: (state, _args, context) =>
      isClockRunning(state) ? stopClock(state, context) : refuse('The clock is stopped.'),
  }),
  command({
    id: 'reveal',
    title: 'Close the question, and reveal the answer',
    label: 'Reveal',
    group: 'Play',
    keys: ['R'],
    when: ASKING,
    run: (state, _args, context) => closeQuestion(state, context),
  }),
  filesCommand<QuizState, RuleContext<GameEvent>>(),
  optionsCommand(optionsSchema),
  command({
    id: 'files.apply',
    title: 'Load questions',
    group: 'Host',
    unlisted: true,
    args: z.strictObject({ questionBank: bankRefSchema }),
    run: (state, { questionBank }) => void (state.questionBank = questionBank),
  }),
];
