import { z } from 'zod';
import { filesCommand, optionsCommand } from '../../../engine/common-commands';
import type { RuleContext } from '../../../engine/context';
import type { GameEvent } from '../../../engine/events';
import { isClockRunning, stopClock } from '../../../kit/clock';
import { bankRefSchema } from '../../../kit/quiz';
import { refuse } from '../../../refusal';

import { closeQuestion, show } from '../rules/asking';
import { scriptOf } from '../rules/cards';
import { beginRound, goOn, moveOf, nextRound, placeBefore } from '../rules/play';
import { isByRound, roundCount } from '../rules/rounds';
import { optionsSchema, type QuizState } from '../state';
import { MARKING_COMMANDS } from './marking';
import { command } from './row';
import { SCORE_COMMANDS } from './scores';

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
    run: (state, _args, context) =>
      moveOf(state) === 'close' || moveOf(state) === 'clock'
        ? closeQuestion(state, context)
        : refuse('Round by round, the answers are read out once the round is in.'),
  }),
  command({
    id: 'question.back',
    title: "Read one of the round's questions again",
    label: 'The one before',
    group: 'Play',
    keys: ['ArrowLeft'],
    run: (state, _args, context) =>
      show(state, placeBefore(state) ?? refuse('No earlier question is open.'), context),
  }),
  command({
    id: 'round.next',
    title: 'Play the next round while this one is marked',
    label: 'Next round first',
    group: 'Play',
    run(state, _args, context) {
      if (state.phase !== 'marking' || !isByRound(state) || nextRound(state) >= roundCount(state))
        refuse('That is for a round that has just been called in, and has another after it.');
      beginRound(state, context);
    },
  }),
  ...MARKING_COMMANDS,
  ...SCORE_COMMANDS,
  filesCommand<QuizState, RuleContext<GameEvent>>(),
  optionsCommand(optionsSchema, {
    apply(state: QuizState, options) {
      if (options.pace !== state.options.pace && state.asked.length > 0)
        refuse("The pace can't change once the quiz has begun.");
      state.options = options;
    },
  }),
  command({
    id: 'files.apply',
    title: 'Load questions',
    group: 'Host',
    unlisted: true,
    args: z.strictObject({ questionBank: bankRefSchema }),
    run(state, { questionBank }, { questions }) {
      const file = scriptOf(questions.allIn(questionBank));
      // A corrected file with the same rounds can be loaded at any time, but a different quiz can't be loaded half-way.
      const shapeOf = ({ script }: typeof file): string => script.map(({ round }) => round).join();
      if (state.phase !== 'lobby' && shapeOf(file) !== shapeOf(state))
        refuse('This quiz has begun, and that file has other rounds. Start a new show for it.');

      Object.assign(state, { questionBank }, file);
    },
  }),
];
