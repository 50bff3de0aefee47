import { sum } from 'es-toolkit';
import { formatNumber } from '../../kit/money';
import { readNumber } from '../../kit/numbers';
import type { Room } from '../../kit/room';
import { revealed } from '../../kit/table-reveal';
import { LIMITS } from '../../limits';
import { pollOf, solutionOf } from './rules/cards';
import { hasRounds, isDouble, jokerRound, numberAt, placesIn, titleOf, worthAt } from './rules/rounds';
import { nearestOf, standingIn, withGuesses } from './rules/scoring';
import type { AskedCard, QuizState } from './state';
import { cardOnAir } from './step';
import { say } from './words';

const NAMES_SHOWN = 4;

function listed(names: readonly string[]): string {
  const shown = names.slice(0, NAMES_SHOWN).join(', ');
  return names.length > NAMES_SHOWN
    ? say('andMore', { names: shown, count: names.length - NAMES_SHOWN })
    : shown;
}

/** Lists the nearest guessers. Their numbers are reformatted, so that nothing a guest typed goes on air. */
function nearestTo(card: AskedCard, state: QuizState, room: Room): string {
  const { side } = standingIn(state, room);
  const answers = withGuesses(card, room.answersTo(pollOf(card, state.at))[side], room);
  const nearest = nearestOf(
    card,
    answers,
    card.tie?.map((team) => room.resolve(team)) ?? [...answers.keys()],
    room,
  );
  return listed(
    Array.from(nearest, ([person, given]) => `${room.nameOf(person)} (${formatGuess(given, card)})`),
  );
}

function formatGuess(given: string, { language, answers: [answer = ''] }: AskedCard): string {
  const value = readNumber(given, language)?.value ?? 0;
  // A year is written without a thousands separator.
  return /^\d{4}$/.test(answer) ? String(value) : formatNumber(value);
}

function questionOf(card: AskedCard, state: QuizState, room: Room) {
  const { text, choices, form, right, stage, tie } = card;
  const isRevealed = stage === 'revealed';
  return {
    text,
    kind: form === undefined || form === 'several' ? ('choice' as const) : form,
    isSeveral: form === 'several',
    isClosed: stage !== 'open',
    points: tie ? 0 : worthAt(state, state.at),
    choices: [...choices],
    answer: (isRevealed && right[0]) || null,
    right: isRevealed ? [...right] : null,
    solution: isRevealed ? solutionOf(card) : null,
    nearest: isRevealed && form === 'nearest' ? nearestTo(card, state, room) : '',
    quoted: (isRevealed && card.quoted) || '',
    tieBetween: tie ? listed(tie.flatMap((team) => room.nameOf(team) ?? [])) : null,
  };
}

/** The table that is being revealed, or else the last that was shown whole. */
function tableOf(state: QuizState, room: Room) {
  const { phase, round, hidden, asked } = state;
  const isRevealing = phase === 'table' && hidden > 0;
  const { lines, tieWinners } = standingIn(state, room, !isRevealing);
  const lastRound = phase === 'table' ? round : Math.max(0, state.tabled - 1);
  const rows = lines.slice(0, LIMITS.teams).map(({ person, place, name, points, rounds }) => ({
    place,
    name,
    points,
    inRound: sum(rounds.slice(lastRound, lastRound + 1)),
    hasJoker: state.jokers.some((joker) => joker.round === lastRound && room.resolve(joker.team) === person),
    wonTie: tieWinners.includes(person),
  }));
  const isWanted = phase === 'table' || phase === 'over' || (state.tabled > 0 && asked.length > 0);
  return isWanted ? { round: lastRound + 1, rows: revealed(rows, isRevealing ? hidden : 0) } : null;
}

export function audienceView(state: QuizState, room: Room) {
  const { phase, round, asked, jokers } = state;
  const card = cardOnAir(state);
  const played = jokers.flatMap((joker) => (joker.round === round ? (room.nameOf(joker.team) ?? []) : []));
  return {
    phase,
    pace: state.options.pace,
    number: asked.length > 0 ? numberAt(state, state.at) : 0,
    total: hasRounds(state) ? placesIn(state, round).length : state.total,
    ...(hasRounds(state) && { round: round + 1 }),
    roundTitle: titleOf(state, round),
    isDouble: isDouble(state, round),
    takesJokers: jokerRound(state) !== undefined,
    jokers: listed(played),
    question: card ? questionOf(card, state, room) : null,
    table: tableOf(state, room),
  };
}

export type QuizView = ReturnType<typeof audienceView>;
