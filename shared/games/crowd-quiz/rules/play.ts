import type { RuleContext } from '../../../engine/context';
import { playAgain } from '../../../engine/new-game';
import { withPlacesKept } from '../../../kit/choice-order';
import {
  cancelTimer,
  isClockRunning,
  isPending,
  keepKeysWaiting,
  resetClock,
  setTimer,
  startClock,
  stopClock,
} from '../../../kit/clock';
import { isClip } from '../../../kit/exhibit';
import { LETTERS } from '../../../kit/poll';
import { hasChoices, idOf, notesOn, type Question } from '../../../kit/quiz';
import { type Random, shuffled } from '../../../random';
import type { QuizEvent } from '../events';
import type { QuizState } from '../state';

type QuizContext = RuleContext<QuizEvent>;

/** For so long, Enter is taken for a doubled or a late one. An answer that has been seen can't be undone. */
export const SETTLING_MS = 700;

function choicesOf(question: Question, random: Random): string[] {
  const { choices, answer, ordered } = question;
  if (ordered && choices.length <= LETTERS.length) return [...choices];
  const wrong = choices.filter((choice) => choice !== answer);
  return withPlacesKept(question, shuffled(random, [answer, ...wrong.slice(0, LETTERS.length - 1)]));
}

function ask(state: QuizState, context: QuizContext): void {
  const { questions, random } = context;
  const bank = state.questionBank;
  if (state.drawn.length === 0)
    state.total = Math.min(state.options.questions, questions.offeredIn(bank).length);
  const { question, ranOut } = questions.draw({ bank, suits: hasChoices, except: [...state.drawn] }, random);
  if (ranOut) context.note('Every question in this bank has been asked, so it starts again.');
  questions.markAsked(question);
  const { text, category, exhibit, explanation, seconds } = question;
  const choices = choicesOf(question, random);
  state.drawn.push(idOf(question));
  state.card = {
    text,
    category,
    choices,
    answer: choices.indexOf(question.answer) + 1,
    notes: notesOn(question),
    ...(exhibit && { exhibit }),
    ...(explanation && { explanation }),
    ...(seconds && { seconds }),
  };
  state.phase = 'asking';
  resetClock(state);
  if (!isClip(exhibit)) startClock(state, context);
  keepKeysWaiting(state, SETTLING_MS, context);
  context.describe(`Question ${state.drawn.length}`);
  context.emit({ type: 'question.shown' });
}

/** Chat sees the question late, so it gets that much longer. A second call doesn't wait for it. */
export function closeQuestion(state: QuizState, context: QuizContext): void {
  if (context.crowdLagMs === 0 || isPending(state, 'reveal')) return reveal(state, context);
  stopClock(state, context);
  setTimer(state, 'reveal', context.crowdLagMs, context);
  context.describe('Wait for chat');
}

/** For a reveal that the host has not asked for just now. */
export function revealByItself(state: QuizState, context: QuizContext): void {
  reveal(state, context);
  keepKeysWaiting(state, SETTLING_MS, context);
}

function reveal(state: QuizState, context: QuizContext): void {
  cancelTimer(state, 'reveal');
  state.phase = 'judged';
  resetClock(state);
  keepKeysWaiting(state, 0, context);
  context.describe('Reveal the answer');
  context.emit({ type: 'answer.revealed' });
}

export function phaseAfterAnswer({ drawn, total, options, phase }: QuizState): 'over' | 'leaders' | 'asking' {
  if (drawn.length >= total) return 'over';
  return options.leaders && phase === 'judged' ? 'leaders' : 'asking';
}

export function goOn(state: QuizState, context: QuizContext): void {
  if (state.phase === 'over') return playAgain(state, context);
  if (state.phase === 'asking')
    return isClockRunning(state) || isPending(state, 'reveal')
      ? closeQuestion(state, context)
      : startClock(state, context);
  const next = state.phase === 'lobby' ? 'asking' : phaseAfterAnswer(state);
  if (next === 'asking') return ask(state, context);
  state.phase = next;
  state.card = null;
  context.describe(next === 'over' ? 'Show the winners' : 'Show the leaders');
  if (next !== 'over') return;
  keepKeysWaiting(state, SETTLING_MS, context);
  context.emit({ type: 'quiz.ended', players: [] });
}
