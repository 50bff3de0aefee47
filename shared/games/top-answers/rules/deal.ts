import { type Question, idOf } from '../../../kit/quiz';
import type { Survey } from '../../../kit/survey';
import { shuffled } from '../../../random';
import type { SurveyContext } from '../events';
import type { SurveyState } from '../state';

export const SHIPPED_SURVEYS = { id: 'surveys', name: 'SURVEYS.CSV', count: 0, kind: 'surveys' };

/** Converts surveys to a bank of questions, so that they are stored and marked as asked in the same way. */
export function asBankEntries(surveys: readonly Survey[]): Question[] {
  return surveys.map(({ text, answers }) => ({
    text,
    category: '',
    answer: answers[0]?.text ?? '',
    choices: answers.map((answer) => answer.text),
    shares: answers.map(({ points }) => points),
  }));
}

/**
 * Draws up to `count` surveys new to this show, unasked ones first.
 * Shipped surveys are shuffled; the host's keep their order.
 */
export function drawSurveys(
  state: SurveyState,
  count: number,
  { questions, random }: SurveyContext,
): Survey[] {
  const all = questions.allIn(state.bank);
  const left = all.filter((each) => !state.drawn.includes(idOf(each)));
  const inOrder = state.bank.id === SHIPPED_SURVEYS.id ? shuffled(random, left) : left;
  const unasked = inOrder.filter((each) => !questions.wasAsked(each));
  const asked = inOrder.filter((each) => questions.wasAsked(each));
  if (unasked.length < count) questions.markUnasked(asked.map(idOf));

  // If the file has no more than are needed, play it in order, even if some have been asked.
  return (left.length <= count ? inOrder : [...unasked, ...asked]).slice(0, count).map((entry) => {
    const { text, choices, shares = [] } = entry;
    questions.markAsked(entry);
    state.drawn.push(idOf(entry));
    return { text, answers: choices.map((choice, index) => ({ text: choice, points: shares[index] ?? 0 })) };
  });
}
