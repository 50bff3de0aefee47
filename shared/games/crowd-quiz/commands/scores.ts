import { range } from 'es-toolkit';
import { z } from 'zod';
import { formatNumber } from '../../../kit/money';
import { readNumber } from '../../../kit/numbers';
import { LIMITS } from '../../../limits';
import { refuse } from '../../../refusal';
import type { QuizContext } from '../rules/asking';
import { isDouble, jokerRound, mostIn, placesIn, roundCount } from '../rules/rounds';
import { markSchema } from '../../../kit/schemas';
import { type PaperRound, type QuizState } from '../state';
import { command } from './row';

const unlisted = { group: 'Marking', unlisted: true };
const team = z.string().max(100);
/** A round's number, from 1. */
const round = z.int().min(1);

const nameOf = (id: string, { room }: QuizContext): string =>
  room.nameOf(id) ?? refuse('That team is not here tonight.');

function indexOf(state: QuizState, number: number): number {
  return number <= roundCount(state) ? number - 1 : refuse(`There is no round ${number}.`);
}

function paperOf(state: QuizState, id: string, index: number, { room }: QuizContext): PaperRound {
  const isTheirs = (each: PaperRound): boolean =>
    each.round === index && room.resolve(each.team) === room.resolve(id);
  if (!state.paper.some(isTheirs)) state.paper.push({ team: id, round: index, total: null, ticks: [] });
  return state.paper.find(isTheirs) as PaperRound;
}

export const SCORE_COMMANDS = [
  command({
    id: 'paper',
    title: 'Paper teams, and corrections',
    label: 'Paper and scores…',
    group: 'Marking',
    keys: ['G'],
    panel: 'paper',
  }),
  command({
    ...unlisted,
    id: 'paper.total',
    title: "Enter a team's points for a round, before any doubling. Null goes back to its ticks or its phone",
    args: z.strictObject({ team, round, points: z.number().nullable() }),
    run(state, { team: id, round: number, points }, context) {
      const [name, index] = [nameOf(id, context), indexOf(state, number)];
      const most = mostIn(state, index);
      if (points !== null && (points < 0 || points > most))
        refuse(
          `Round ${number} is worth 0 to ${formatNumber(most)} points, before any doubling. ${name}'s total has not changed.`,
        );
      if (points !== null && points % 0.5 !== 0) refuse('A total is a whole number, or ends in a half.');
      paperOf(state, id, index, context).total = points;
      context.describe(`${name}, round ${number}: ${points ?? 'no total'}`);
    },
  }),
  command({
    ...unlisted,
    id: 'paper.tick',
    title: "Mark one of a team's answers. Null goes back to its phone's",
    args: z.strictObject({ team, round, question: z.int().min(1), mark: markSchema.nullable() }),
    run(state, { team: id, round: number, question, mark }, context) {
      const [name, index] = [nameOf(id, context), indexOf(state, number)];
      const { length } = placesIn(state, index);
      if (question > length) refuse(`Round ${number} has ${length} questions.`);
      const paper = paperOf(state, id, index, context);
      paper.ticks = range(length).map((place) =>
        place === question - 1 ? mark : (paper.ticks[place] ?? null),
      );
      paper.total = null;
      context.describe(`${name}, round ${number}, question ${question}: ${mark ?? 'no mark'}`);
    },
  }),
  command({
    ...unlisted,
    id: 'paper.guess',
    title: "Enter a paper team's number for a nearest question, by its place in the quiz from 0",
    roles: ['presenter'],
    args: z.strictObject({ team, place: z.int().min(0), text: z.string().trim().max(LIMITS.answerLength) }),
    run(state, { team: id, place, text }, context) {
      const card = state.asked[place];
      if (card?.form !== 'nearest') refuse('That is not a nearest question that has been asked.');
      if (text !== '' && !readNumber(text)) refuse('Type a number, in figures.');
      const others = (card.guesses ?? []).filter(
        (each) => context.room.resolve(each.team) !== context.room.resolve(id),
      );
      card.guesses = text === '' ? others : [...others, { team: id, text }];
      context.describe(`${nameOf(id, context)} wrote ${text || 'no number'}`);
    },
  }),
  command({
    ...unlisted,
    id: 'joker.play',
    title: "Play a team's joker on the round that is about to begin",
    roles: ['presenter'],
    args: z.strictObject({ team }),
    run(state, { team: id }, context) {
      const name = nameOf(id, context);
      const played = state.jokers.find(
        (joker) => context.room.resolve(joker.team) === context.room.resolve(id),
      );
      if (played) refuse(`${name} played their joker on round ${played.round + 1}.`);
      if (!state.options.jokers) refuse('This quiz has no jokers.');
      state.jokers.push({
        team: id,
        round: jokerRound(state) ?? refuse("A joker is played before a round's first question."),
      });
      context.describe(`${name} play their joker`);
      context.emit({ type: 'joker.played' });
    },
  }),
  command({
    ...unlisted,
    id: 'joker.set',
    title: "Correct which round a team's joker is on. Null gives it back",
    roles: ['presenter'],
    args: z.strictObject({ team, round: round.nullable() }),
    run(state, { team: id, round: number }, context) {
      const others = state.jokers.filter(
        (joker) => context.room.resolve(joker.team) !== context.room.resolve(id),
      );
      state.jokers = number === null ? others : [...others, { team: id, round: indexOf(state, number) }];
      context.describe(
        `${nameOf(id, context)}'s joker: ${number === null ? 'not played' : `round ${number}`}`,
      );
    },
  }),
  command({
    ...unlisted,
    id: 'round.double',
    title: 'Make a round worth double, or single again',
    roles: ['presenter'],
    args: z.strictObject({ round, on: z.boolean() }),
    run(state, { round: number, on }, context) {
      if (isDouble(state, indexOf(state, number)) === on) return;
      state.options.doubles = on
        ? [...state.options.doubles, number]
        : state.options.doubles.filter((each) => each !== number);
      context.describe(`Round ${number} is worth ${on ? 'double' : 'single'}`);
    },
  }),
];
