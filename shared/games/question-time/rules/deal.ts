import { withPlacesKept } from '../../../kit/choice-order';
import { idOf, notesOn, type Question } from '../../../kit/quiz';
import { pick, shuffled } from '../../../random';
import type { QuestionTimeContext } from '../events';
import type { Card, LoadedSource, QuestionTimeState, ShippedSource } from '../state';
import { MOST_CHOICES } from './numbers';
import { roundOf } from './rounds';

const usedUp = (name: string): string =>
  `Every question of ${name} has been asked, so they come round again.`;

function fromShipped(source: ShippedSource, drawn: string[], context: QuestionTimeContext): Question {
  if (source.questions.every((each) => source.asked.includes(idOf(each)))) {
    source.asked = [];
    context.note(usedUp(source.name));
  }
  const asked = new Set(source.asked);
  const unasked = source.questions.filter((each) => !asked.has(idOf(each)));
  // If the file runs out and restarts mid-game, avoid the questions that this game has already drawn.
  const newToGame = unasked.filter((each) => !drawn.includes(idOf(each)));
  const fresh = new Map((newToGame.length > 0 ? newToGame : unasked).map((each) => [idOf(each), each]));
  // These questions are also in the general bank, so draw from there to avoid any that another game has asked.
  const unheard = context.questions.draw(
    { bank: null, suits: (each) => fresh.has(idOf(each)), except: [] },
    context.random,
  );
  const question = fresh.get(idOf(unheard.question)) ?? pick(context.random, [...fresh.values()]);
  source.asked.push(idOf(question));
  return question;
}

function fromBank({ bank, name }: LoadedSource, drawn: string[], context: QuestionTimeContext): Question {
  const { question, ranOut } = context.questions.draw(
    { bank, suits: () => true, except: [...drawn] },
    context.random,
  );
  if (ranOut) context.note(usedUp(name));
  return question;
}

function cutAndShuffled(question: Question, { random }: QuestionTimeContext): string[] {
  const { choices, answer } = question;
  const wrong = choices.filter((choice) => choice !== answer);
  return withPlacesKept(
    question,
    shuffled(random, [answer, ...shuffled(random, wrong).slice(0, MOST_CHOICES - 1)]),
  );
}

export function dealCard(state: QuestionTimeState, context: QuestionTimeContext): Card {
  const source = state.sources[roundOf(state).source];
  const { drawn } = state;
  const question = source.bank ? fromBank(source, drawn, context) : fromShipped(source, drawn, context);
  drawn.push(idOf(question));
  context.questions.markAsked(question);
  const choices = source.ordered ? [...question.choices] : cutAndShuffled(question, context);
  const { text, exhibit, explanation, seconds } = question;
  return {
    text,
    ...(exhibit && { exhibit }),
    ...(explanation && { explanation }),
    ...(seconds && { seconds }),
    choices,
    answer: choices.indexOf(question.answer) + 1,
    ...(notesOn(question) && { notes: notesOn(question) }),
    bonus: (state.tally.answered + 1) % state.options.bonusEvery === 0,
  };
}
