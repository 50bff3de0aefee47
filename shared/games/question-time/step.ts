import type { CallsOf } from '../../engine/command';
import { AUTO, isClockRunning, isPending } from '../../kit/clock';
import { onAirOf } from '../../kit/question-media';
import { formatNumber } from '../../kit/money';
import { pollsOn, type Poll } from '../../kit/poll';
import type { Step } from '../../kit/step';
import type { COMMANDS } from './commands';
import { roundOf } from './rules/rounds';
import { hasWon, phaseAfterVerdict } from './rules/tally';
import { verdictCost, verdictOf, verdictWord } from './rules/verdict';
import type { Card, QuestionTimeState } from './state';
import { limitMsOf } from './state';

type QuizStep = Step<CallsOf<typeof COMMANDS>>;
type QuizChoice = QuizStep['choices'][number];
type Terms = Pick<QuizStep, 'headline' | 'help' | 'question' | 'choices'>;

const AFTER_VERDICT = { asking: 'Next question', between: 'Show the code', over: 'Show the result' };

const next = (label: string): QuizChoice => ({ label, call: { id: 'next' }, role: 'obvious' });
const pause = (label: string): QuizChoice => ({ label, call: { id: 'pause' }, role: 'stop', aside: true });

function askingTerms(
  state: QuestionTimeState,
  { text, choices, answer, bonus, notes, exhibit }: Card,
): Terms {
  const [{ name }] = state.players;
  const running = isClockRunning(state);
  const answers = choices.map((label, index): QuizChoice => ({
    label,
    tag: String(index + 1),
    call: { id: 'answer', args: { choice: index + 1 } },
    open: running,
    right: index + 1 === answer,
  }));
  return {
    headline: `Round ${state.round}, question ${state.tally.answered + 1}${bonus ? ': BONUS' : ''}`,
    help: running
      ? `Give ${name}'s answer before the time runs out.`
      : `The clock is stopped. Start it again, or give ${name}'s answer.`,
    question: {
      text,
      answer: `${answer}. ${choices[answer - 1]}`,
      detail: '',
      notes,
      media: exhibit?.name,
      revealed: false,
    },
    choices: [...answers, running ? pause('Pause') : next('Start the clock')],
  };
}

function termsOf(state: QuestionTimeState): Terms {
  const { phase, round, card } = state;
  const [{ name, score }] = state.players;
  const verdict = verdictOf(state);

  if (card) return askingTerms(state, card);
  if (verdict) {
    const goesOn = isPending(state, AUTO);
    return {
      headline: `${verdictWord(verdict)} ${verdictCost(verdict)}`,
      help: goesOn ? 'The show goes on by itself in a moment.' : 'The verdict stays up until you go on.',
      choices: [next(AFTER_VERDICT[phaseAfterVerdict(state)]), ...(goesOn ? [pause('Keep it up')] : [])],
    };
  }
  if (phase === 'between')
    return {
      headline: 'Round 2 is open',
      help: `Let ${name} note the code, and then begin.`,
      choices: [next('Begin round 2')],
    };
  if (phase === 'over')
    return {
      headline: `${hasWon(state) ? 'A win' : 'Game over'}, with ${formatNumber(score)}`,
      help: 'Play again, or start a new show for another contestant.',
      choices: [next('Play again')],
    };
  return {
    headline: `Ready for round ${round}`,
    help: `The clock starts with ${name}'s first question.${roundOf(state).isFinal ? '' : ' The code skips to round 2.'}`,
    choices: [next(`Begin round ${round}`)],
  };
}

/** When the host rules a choice right, it is right for the crowd too. */
function pollsIn(state: QuestionTimeState): Poll[] {
  const { card, phase, ruling } = state;
  if (card) return pollsOn(card.text, card.choices, { tags: 'numbers', ms: limitMsOf(state) });
  if (phase !== 'verdict' || !ruling) return [];
  const right = [...new Set([ruling.card.answer, ...(ruling.right && ruling.picked ? [ruling.picked] : [])])];
  return pollsOn(ruling.card.text, ruling.card.choices, { tags: 'numbers', right });
}

export function stepOf(state: QuestionTimeState): QuizStep {
  const { phase, drawn, ruling, card } = state;
  const judged = phase === 'verdict' && ruling ? onAirOf(ruling.card, 'judged') : undefined;
  const terms = termsOf(state);
  const overrule: QuizChoice[] = ruling
    ? [{ label: 'Overrule', call: { id: 'ruling.reverse' }, aside: true }]
    : [];
  return {
    kind: phase,
    player: phase === 'asking' ? 1 : null,
    about: [drawn.length, isClockRunning(state), ruling?.right],
    ...terms,
    onAir: card ? onAirOf(card, 'open') : judged,
    polls: pollsIn(state),
    choices: [...terms.choices, ...overrule],
  };
}
