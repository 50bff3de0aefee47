import type { CallsOf } from '../../engine/command';
import { isClockRunning, isPending } from '../../kit/clock';
import { onAirOf } from '../../kit/exhibit';
import { LETTERS, pollsOn } from '../../kit/poll';
import type { Step } from '../../kit/step';
import type { COMMANDS } from './commands';
import { phaseAfterAnswer } from './rules/play';
import { limitMsOf, type QuizState } from './state';

type QuizStep = Step<CallsOf<typeof COMMANDS>>;
type Terms = Pick<QuizStep, 'headline' | 'help' | 'choices'>;

const ONWARD = { over: 'Show the winners', leaders: 'Show the leaders', asking: 'Next question' };

const next = (label: string): QuizStep['choices'][number] => ({
  label,
  call: { id: 'next' },
  role: 'obvious',
});

function termsOf(state: QuizState): Terms {
  const { phase, drawn, total } = state;
  const headline = `Question ${drawn.length} of ${total}`;
  if (phase === 'lobby')
    return {
      headline: 'The room is joining',
      help: 'Begin when most are in. Latecomers can still join.',
      choices: [next('First question')],
    };
  if (phase === 'over')
    return {
      headline: 'The quiz is over',
      help: 'New show can seat the best of them in the next game. Playing again keeps these answers for the export.',
      choices: [next('Play again')],
    };
  if (phase !== 'asking')
    return {
      headline: phase === 'judged' ? `${headline}: the answer` : 'The leaders',
      help: '',
      choices: [next(ONWARD[phaseAfterAnswer(state)])],
    };
  if (isPending(state, 'reveal'))
    return {
      headline,
      help: 'Chat is a few seconds behind, and is still answering. The answer follows by itself.',
      choices: [next('Reveal it without waiting')],
    };
  return isClockRunning(state)
    ? {
        headline,
        help: 'The answer is revealed when the time is up.',
        choices: [
          next('Reveal the answer now'),
          { label: 'Pause', call: { id: 'pause' }, role: 'stop', aside: true },
        ],
      }
    : {
        headline,
        help: 'The clock is stopped. Phones can still answer.',
        choices: [
          next('Start the clock'),
          { label: 'Reveal the answer', call: { id: 'reveal' }, aside: true },
        ],
      };
}

export function stepOf(state: QuizState): QuizStep {
  const { phase, drawn, card } = state;
  const step = {
    kind: phase,
    player: null,
    about: [drawn.length, isClockRunning(state), isPending(state, 'reveal')],
    ...termsOf(state),
  };
  if (!card) return step;
  const { text, choices, answer, category, notes, exhibit } = card;
  const revealed = phase === 'judged';
  return {
    ...step,
    question: {
      text,
      answer: `${LETTERS[answer - 1]}. ${choices[answer - 1]}`,
      detail: category,
      notes,
      media: exhibit?.name,
      revealed,
    },
    onAir: onAirOf(card, revealed ? 'judged' : 'open'),
    polls: pollsOn(text, choices, {
      tags: 'letters',
      ms: limitMsOf(state),
      ...(revealed && { right: [answer] }),
    }),
  };
}
