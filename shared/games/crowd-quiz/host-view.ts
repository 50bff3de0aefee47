import { range, uniq } from 'es-toolkit';
import type { Room } from '../../kit/room';
import { LIMITS } from '../../limits';
import { pollOf, solutionOf } from './rules/cards';
import { deskOf, type DeskQuestion } from '../../kit/desk';
import {
  hasRounds,
  isDouble,
  jokerRound,
  mostIn,
  numberAt,
  placesIn,
  roundCount,
  titleOf,
  worthAt,
} from './rules/rounds';
import { type Standing, standingIn } from './rules/scoring';
import type { AskedCard, QuizState } from './state';

const MOST_AWAITED = 40;

function deskAt(card: AskedCard, place: number, state: QuizState, room: Room): DeskQuestion {
  const { round, text, stage, quoted = null } = card;
  return deskOf(card, room.answersTo(pollOf(card, place)), {
    place,
    round,
    number: numberAt(state, place),
    text,
    isRead: stage === 'revealed',
    quoted,
  });
}

/** Who has a phone but hasn't answered the question on air, or, at the last call, some question in the round. */
function awaitedIn(state: QuizState, room: Room, { side }: Standing): { names: string[]; count: number } {
  const open = state.asked.flatMap((card, place) =>
    card.stage === 'open' && (state.phase === 'collect' || place === state.at)
      ? { card, place, answers: room.answersTo(pollOf(card, place))[side] }
      : [],
  );
  const playing =
    open.length === 0
      ? []
      : (open[0]?.card.tie ??
        uniq(room.crowd.flatMap((person) => (side === 'teams' ? (room.teamOf(person) ?? []) : person))));
  const awaited = playing.filter((person) => open.some(({ answers }) => !answers.has(person)));
  const names = awaited.slice(0, MOST_AWAITED).map((person) => {
    const blanks = open
      .filter(({ answers }) => !answers.has(person))
      .map(({ place }) => numberAt(state, place));
    return `${room.nameOf(person)}${state.phase === 'collect' ? ` (${blanks.join(', ')})` : ''}`;
  });
  return { names, count: awaited.length };
}

/** Everyone who has a line in the table, and the teams that will have one once their paper is entered. */
function teamsIn(state: QuizState, room: Room, { lines }: Standing) {
  const withPhones = new Set(room.crowd.flatMap((person) => [person, room.teamOf(person)]));
  const lineOf = new Map(lines.map((line) => [line.person, line]));
  const all = uniq([...lines.slice(0, LIMITS.teams).map(({ person }) => person), ...room.teams]);
  const own = <Entry extends { team: string }>(entries: readonly Entry[], id: string): Entry[] =>
    entries.filter(({ team }) => room.resolve(team) === id);
  const tie = state.asked[state.at]?.tie;
  return all.map((id) => ({
    id,
    name: room.nameOf(id) ?? '',
    hasPhone: withPhones.has(id),
    place: lineOf.get(id)?.place ?? null,
    points: lineOf.get(id)?.points ?? 0,
    rounds: lineOf.get(id)?.rounds ?? [],
    joker: own(state.jokers, id)[0]?.round ?? null,
    paper: own(state.paper, id).map(({ round, total, ticks }) => ({ round, total, ticks: [...ticks] })),
    guesses: state.asked.flatMap(({ guesses = [] }, place) =>
      own(guesses, id).map(({ text }) => ({ place, text })),
    ),
    /** False if the question on air is a tie-break that this team isn't in. */
    isAsked: tie?.some((team) => room.resolve(team) === id) ?? true,
  }));
}

function upcomingIn(state: QuizState) {
  const { phase, asked, script, at } = state;
  const isReadingOut = phase === 'judged' && asked[at + 1]?.stage === 'closed';
  const place = phase === 'asking' || isReadingOut ? at + 1 : asked.length;
  const card = asked[place] ?? script[place];
  return card && !asked[at]?.tie
    ? { round: card.round, number: numberAt(state, place), text: card.text, answer: solutionOf(card, true) }
    : null;
}

export function hostView(state: QuizState, room: Room) {
  const standing = standingIn(state, room);
  return {
    options: state.options,
    hasRounds: hasRounds(state),
    round: state.round,
    at: state.at,
    jokerRound: jokerRound(state) ?? null,
    rounds: range(roundCount(state)).map((round) => ({
      title: titleOf(state, round),
      isDouble: isDouble(state, round),
      most: mostIn(state, round),
      worths: placesIn(state, round).map((place) => worthAt(state, place)),
      /** For each of the round's questions: its index in the quiz if it is an asked nearest question, or else null. */
      nearest: placesIn(state, round).map((place) => (state.asked[place]?.form === 'nearest' ? place : null)),
      isIn: placesIn(state, round).every((place) => (state.asked[place]?.stage ?? 'open') !== 'open'),
    })),
    upcoming: upcomingIn(state),
    awaited: awaitedIn(state, room, standing),
    desk: state.asked.flatMap((card, place) =>
      card.form === 'typed' && card.stage !== 'open' ? deskAt(card, place, state, room) : [],
    ),
    teams: teamsIn(state, room, standing),
  };
}

export type QuizHostView = ReturnType<typeof hostView>;
