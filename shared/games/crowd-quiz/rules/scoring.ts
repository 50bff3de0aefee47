import { sumBy, uniq } from 'es-toolkit';
import { inWords, isRightChoice, nearestAmong } from '../../../kit/answer-forms';
import { ranked } from '../../../kit/results';
import {
  type Earned,
  earned,
  type Earnings,
  type Given,
  type Room,
  type Settled,
  type Side,
  totalsOf,
} from '../../../kit/room';
import { Memo } from '../../../memo';
import type { AskedCard, QuizState } from '../state';
import { solutionOf } from './cards';
import { markerFor } from '../../../kit/desk';
import { isByRound, isDouble, placesIn, worthAt } from './rounds';
import { current, isDraft } from 'immer';

/** Paper answers are given this long answer time, so that they earn no bonus for speed. */
const PAPER_MS = 3_600_000;

export type QuizEarnings = Earnings & { round: number };

/** Adds the numbers handed in on paper to the answers. Each replaces that team's answer by phone. */
export function withGuesses(
  { guesses = [] }: AskedCard,
  answers: Settled['people'],
  room: Room,
): Settled['people'] {
  if (guesses.length === 0) return answers;
  return new Map([
    ...answers,
    ...guesses.map(({ team, text }) => [room.resolve(team), { given: text, ms: PAPER_MS }] as const),
  ]);
}

/** Returns whoever in `among` guessed nearest, with their answers. Anyone whom the host has removed is skipped. */
export function nearestOf(
  card: AskedCard,
  answers: Settled['people'],
  among: readonly string[],
  room: Room,
): Map<string, string> {
  const guesses = among.flatMap((person) => {
    const given = answers.get(person)?.given;
    return given === undefined || room.nameOf(person) === undefined ? [] : [[person, given] as const];
  });
  const nearest = nearestAmong(
    guesses.map(([, given]) => given),
    card.answers[0] ?? '',
    card.language,
  );
  return new Map(guesses.filter(([, given]) => nearest.has(given)));
}

/** Returns a function that gives the credit for an answer, from 0 to 1. */
function creditsFor(
  card: AskedCard,
  settled: Settled,
  answers: Settled['people'],
  room: Room,
): (given: string) => number {
  if (card.form === 'typed') return markerFor(card, settled);
  if (card.form !== 'nearest') return (given) => Number(isRightChoice(card, given, settled.right));
  const nearest = new Set(nearestOf(card, answers, [...answers.keys()], room).values());
  return (given) => Number(nearest.has(given));
}

/** Returns a function that says by how much someone's points in a round are multiplied. */
function multiplierIn(state: QuizState, round: number, room: Room): (person: string) => number {
  const jokers = new Set(
    state.jokers.flatMap((joker) => (joker.round === round ? room.resolve(joker.team) : [])),
  );
  return (person) =>
    (isDouble(state, round) ? 2 : 1) *
    (jokers.has(room.teamOf(person) ?? person) || jokers.has(person) ? 2 : 1);
}

/** Paper marks that the host has entered replace the phones' answers. A round's total is added at its last question. */
function addPaper(
  earnings: Earnings,
  state: QuizState,
  round: number,
  room: Room,
  withMembers: ReadonlySet<string>,
): void {
  const { place } = earnings.settled;
  const places = placesIn(state, round);
  const times = multiplierIn(state, round, room);
  for (const { team: entered, total, ticks } of state.paper.filter((each) => each.round === round)) {
    const [team, tick] = [room.resolve(entered), ticks[places.indexOf(place)] ?? null];
    if (total === null && tick === null) continue;
    const points = total === null ? (tick ?? 0) * worthAt(state, place) : place === places.at(-1) ? total : 0;
    const entry = { credit: total === null ? (tick ?? 0) : 0, points: points * times(team), ms: 0 };
    if (room.teamOf(team) === team) earnings.teams.set(team, entry);
    if (!withMembers.has(team)) earnings.people.set(team, entry);
  }
}

const byPoll = new WeakMap<Settled, Memo<QuizEarnings>>();

function earningsAt(
  settled: Settled,
  card: AskedCard,
  state: QuizState,
  room: Room,
  withMembers: ReadonlySet<string>,
): QuizEarnings {
  const memo = byPoll.get(settled) ?? new Memo<QuizEarnings>();
  byPoll.set(settled, memo);
  return memo.of([card, state.options, state.jokers, state.paper, withMembers.size], () => {
    const times = multiplierIn(state, card.round, room);
    const of = (side: Side): Map<string, Earned> => {
      const answers = withGuesses(card, settled[side], room);
      const creditOf = creditsFor(card, settled, answers, room);
      const earn = (person: string, { given, ms }: Given): Earned => {
        const plain = earned(creditOf(given), worthAt(state, settled.place), ms, settled.bonusMs);
        return { ...plain, points: plain.points * times(person) };
      };
      return new Map(Array.from(answers, ([person, given]) => [person, earn(person, given)]));
    };
    const answer = card.text === '' ? inWords(settled, settled.right.join()) : solutionOf(card);
    const earnings = { settled, round: card.round, answer, people: of('people'), teams: of('teams') };
    addPaper(earnings, state, card.round, room, withMembers);
    return earnings;
  });
}

/** The teams for which a member has answered. */
function teamsWithMembers(room: Room): Set<string> {
  const teams = new Set<string>();
  for (const settled of room.settled)
    for (const team of settled.teams.keys()) if (!settled.people.has(team)) teams.add(team);
  return teams;
}

export interface Line {
  person: string;
  name: string;
  place: number;
  points: number;
  /** The points scored in each round. */
  rounds: number[];
}

export interface Standing {
  /** Whether the teams are playing, or everyone for themselves. */
  side: Side;
  earnings: QuizEarnings[];
  /** The table's lines, best first. */
  lines: Line[];
  tieWinners: string[];
}

/** A tie-break counts only if everyone who now shares first place played in it. */
function tieWinnersIn({ asked }: QuizState, room: Room, side: Side, first: readonly string[]): string[] {
  let tied = [...first];
  for (const settled of room.settled) {
    const card = asked[settled.place];
    const among = card?.tie?.map((team) => room.resolve(team));
    if (!card || !among || !tied.every((team) => among.includes(team))) continue;
    const nearest = nearestOf(card, withGuesses(card, settled[side], room), tied, room);
    if (nearest.size > 0) tied = [...nearest.keys()];
  }
  return tied.length < first.length ? tied : [];
}

function standingAfter(state: QuizState, room: Room, roundCount: number): Standing {
  const withMembers = teamsWithMembers(room);
  const hasMembers =
    room.settled.length > 0
      ? withMembers.size > 0
      : room.crowd.some((person) => (room.teamOf(person) ?? person) !== person);
  const side = hasMembers ? 'teams' : 'people';
  const earnings = room.settled.flatMap((settled) => {
    const card = state.asked[settled.place];
    return card && !card.tie && card.round < roundCount
      ? earningsAt(settled, card, state, room, withMembers)
      : [];
  });

  const totals = new Map(totalsOf(earnings, side).map(({ person, points }) => [person, points]));
  const here = room.crowd.flatMap((person) => (side === 'teams' ? (room.teamOf(person) ?? []) : person));
  const rounds = uniq(earnings.map(({ round }) => round)).map((round) =>
    earnings.filter((each) => each.round === round),
  );
  const unplaced = uniq([...totals.keys(), ...here, ...room.teams]).flatMap((person) => {
    const name = room.nameOf(person);
    if (name === undefined) return [];
    const byRound: number[] = [];
    for (const all of rounds)
      byRound[all[0]?.round ?? 0] = sumBy(all, (each) => each[side].get(person)?.points ?? 0);
    return {
      person,
      name,
      points: totals.get(person) ?? 0,
      rounds: Array.from(byRound, (points) => points ?? 0),
    };
  });
  const first = ranked(unplaced, ({ points }) => points).flatMap(({ person, place }) =>
    place === 1 ? person : [],
  );
  const tieWinners = tieWinnersIn(state, room, side, first);
  const lines = ranked(
    unplaced,
    ({ points }) => points,
    ({ person }) => Number(tieWinners.includes(person)),
  );
  return { side, earnings, lines, tieWinners };
}

const standings = new WeakMap<Room, { all: Memo<Standing>; shown: Memo<Standing> }>();

/** The standings from every revealed answer. `isShown` leaves out rounds whose table hasn't been fully shown yet. */
export function standingIn(draft: QuizState, room: Room, isShown = false): Standing {
  // The memo must not keep a reference to a rule's draft, so take a snapshot.
  const state = isDraft(draft) ? current(draft) : draft;
  const memos = standings.get(room) ?? { all: new Memo<Standing>(), shown: new Memo<Standing>() };
  standings.set(room, memos);
  const roundCount = isShown && isByRound(state) ? state.tabled : Infinity;
  const { asked, options, jokers, paper, script, total } = state;
  // A question that is still open changes no score, so asking one must not cost a pass over the whole room.
  const settled = room.settled.map(({ place }) => asked[place]);
  return memos[roundCount === Infinity ? 'all' : 'shown'].of(
    [room.settled, options, jokers, paper, script, total, roundCount, ...settled],
    () => standingAfter(state, room, roundCount),
  );
}
