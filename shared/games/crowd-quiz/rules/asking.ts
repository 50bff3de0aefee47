import type { RuleContext } from '../../../engine/context';
import {
  cancelTimer,
  isPending,
  keepKeysWaiting,
  resetClock,
  setTimer,
  startClock,
  stopClock,
} from '../../../kit/clock';
import { isClip } from '../../../kit/question-media';
import { locale } from '../../../kit/locale';
import { idOf } from '../../../kit/quiz';
import { at } from '../../../lists';
import type { QuizEvent } from '../events';
import type { AskedCard, Card, QuizState } from '../state';
import { cardOf } from './cards';
import { unruledIn } from './marks';
import { hasRounds, isByRound, numberAt } from './rounds';

export type QuizContext = RuleContext<QuizEvent>;

/** Enter is ignored for this long, in case it was doubled or late. A revealed answer can't be made secret again. */
export const SETTLING_MS = 700;

function drawn(state: QuizState, context: QuizContext): Card {
  const { questions, random } = context;
  const bank = state.questionBank;
  if (state.asked.length === 0)
    state.total = Math.min(
      state.options.questions,
      questions.offeredIn(bank).filter(({ type }) => type !== 'tie-break').length,
    );
  const except = [...state.tieBreaks, ...state.asked].map(({ id }) => id);
  const { whole, ranOut } = questions.draw({ bank, suits: () => true, except }, random);
  if (ranOut) context.note('Every question in this bank has been asked, so it starts again.');
  return cardOf(whole, 0, random);
}

export function show(state: QuizState, place: number, context: QuizContext): void {
  const card = at(state.asked, place);
  [state.phase, state.at] = ['asking', place];
  resetClock(state);
  if (!isByRound(state) && !isClip(card.exhibit)) startClock(state, context);
  keepKeysWaiting(state, SETTLING_MS, context);
  context.describe(card.tie ? 'Tie-break' : `Question ${numberAt(state, place)}`);
  context.emit({ type: 'question.shown' });
}

export function ask(state: QuizState, context: QuizContext, tieBreak?: Card & Pick<AskedCard, 'tie'>): void {
  const { questions } = context;
  const card = tieBreak ?? (hasRounds(state) ? at(state.script, state.asked.length) : drawn(state, context));
  const question = questions.allIn(state.questionBank).find((each) => idOf(each) === card.id);
  if (question) questions.markAsked(question);
  state.asked.push({ ...card, stage: 'open', language: locale().language, rulings: [] });
  show(state, state.asked.length - 1, context);
}

/** Chat sees the question late, so closing waits for that lag. Calling this again closes the question at once. */
export function closeQuestion(state: QuizState, context: QuizContext): void {
  if (context.crowdLagMs === 0 || isPending(state, 'reveal')) return close(state, context);
  stopClock(state, context);
  setTimer(state, 'reveal', context.crowdLagMs, context);
  context.describe('Wait for chat');
}

/** Closes the question automatically, and briefly ignores keys in case the host was about to close it too. */
export function closeByItself(state: QuizState, context: QuizContext): void {
  close(state, context);
  keepKeysWaiting(state, SETTLING_MS, context);
}

/** Closes the question and reveals the answer, unless typed answers need the host's ruling first. */
function close(state: QuizState, context: QuizContext): void {
  cancelTimer(state, 'reveal');
  at(state.asked, state.at).stage = 'closed';
  if (state.options.auto || unruledIn(state, context.room).length === 0)
    return reveal(state, state.at, context);
  state.phase = 'marking';
  resetClock(state);
  context.describe('Close the question');
}

export function reveal(state: QuizState, place: number, context: QuizContext): void {
  const card = at(state.asked, place);
  card.stage = 'revealed';
  [state.phase, state.at] = ['judged', place];
  if (!card.tie) state.round = card.round;
  resetClock(state);
  keepKeysWaiting(state, 0, context);
  context.describe(
    isByRound(state) && !card.tie ? `The answer to question ${numberAt(state, place)}` : 'Reveal the answer',
  );
  context.emit({ type: 'answer.revealed' });
}
