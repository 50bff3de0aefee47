import { range } from 'es-toolkit';
import { withPlacesKept } from '../../../kit/choice-order';
import { LETTERS, type Poll } from '../../../kit/poll';
import { answersTo, idOf, kindOf, notesOn, type Question } from '../../../kit/quiz';
import { type Random, seededRandom, shuffled } from '../../../random';
import type { AskedCard, Card, QuizState } from '../state';

export const letterOf = (index: number): string => String.fromCharCode('A'.charCodeAt(0) + index);

function choicesOf(question: Question, random: Random): string[] {
  const { choices, ordered, items } = question;
  if (items) {
    const dealt = shuffled(random, items);
    // The shuffled items must not happen to be in the right order.
    return dealt.every((item, index) => item === items[index]) ? dealt.toReversed() : dealt;
  }
  if (choices.length === 0 || (ordered && choices.length <= LETTERS.length)) return [...choices];
  const isRight = (choice: string): boolean => answersTo(question).includes(choice);
  const offered = [...choices.filter(isRight), ...choices.filter((choice) => !isRight(choice))];
  return withPlacesKept(question, shuffled(random, offered.slice(0, LETTERS.length)));
}

export function cardOf(question: Question, round: number, random: Random): Card {
  const { text, category, exhibit, explanation, seconds, points, items } = question;
  const choices = choicesOf(question, random);
  const right = items
    ? items.map((item) => choices.indexOf(item) + 1)
    : range(1, choices.length + 1).filter((place) => answersTo(question).includes(choices[place - 1] ?? ''));
  const kind = kindOf(question);
  const form = kind === 'choice' ? right.length > 1 && 'several' : kind;
  return {
    id: idOf(question),
    round,
    text,
    category,
    choices,
    right,
    answers: choices.length > 0 ? [] : answersTo(question),
    notes: notesOn(form === 'several' ? { answer: '', explanation } : question),
    ...(form && { form }),
    ...(exhibit && { exhibit }),
    ...(explanation && { explanation }),
    ...(seconds && { seconds }),
    ...(points !== undefined && { points }),
  };
}

/** Choices are shuffled the same way every time, so that a script printed in advance still matches. */
export function scriptOf(questions: readonly Question[]): Pick<QuizState, 'rounds' | 'script' | 'tieBreaks'> {
  const dealt = (question: Question, round: number): Card =>
    cardOf(question, round, seededRandom(parseInt(idOf(question).slice(0, 5), 36)));
  const usual = questions.filter(({ type }) => type !== 'tie-break');
  // A round's questions may be scattered through the bank.
  const rounds = usual.some(({ round }) => round) ? [...new Set(usual.map(({ round = '' }) => round))] : [];
  return {
    rounds,
    script: rounds.flatMap((title, index) =>
      usual.flatMap((each) => ((each.round ?? '') === title ? dealt(each, index) : [])),
    ),
    tieBreaks: questions.flatMap((each) => (each.type === 'tie-break' ? dealt(each, -1) : [])),
  };
}

/** The right answer in words. */
export function solutionOf({ form, choices, right, answers }: Card, withLetters = false): string {
  const labels = right.map(
    (choice) => `${withLetters ? `${letterOf(choice - 1)}. ` : ''}${choices[choice - 1]}`,
  );
  return answers[0] ?? labels.join(form === 'order' ? ', ' : ' / ');
}

/** The poll for a question. It identifies which question the crowd's answers belong to. */
export function pollOf({ text, choices, form }: AskedCard, place: number): Poll {
  return {
    kind: 'question',
    about: [text, ...choices].join('\n'),
    text,
    place,
    choices: choices.map((label, index) => ({ label, tag: letterOf(index), worth: 0 })),
    ...(form && { form }),
  };
}
