import { range, sum } from 'es-toolkit';
import type { Card, QuizState } from '../state';
import { say } from '../words';

export const isByRound = ({ options }: QuizState): boolean => options.pace === 'rounds';
export const hasRounds = ({ rounds }: QuizState): boolean => rounds.length > 0;
export const roundCount = ({ rounds }: QuizState): number => Math.max(1, rounds.length);

/** The indexes in the whole quiz of a round's questions, asked or not. */
export function placesIn(state: QuizState, round: number): number[] {
  const { script, total, options } = state;
  if (!hasRounds(state)) return range(round === 0 ? total || options.questions : 0);
  return range(script.length).filter((place) => script[place]?.round === round);
}

/** A question that has not been drawn yet has the usual points. */
export function worthAt({ asked, script, options }: QuizState, place: number): number {
  const card: Card | undefined = asked[place] ?? script[place];
  return card?.points ?? options.points;
}

/** The most points that a round can give, before any doubling. */
export function mostIn(state: QuizState, round: number): number {
  return sum(placesIn(state, round).map((place) => worthAt(state, place)));
}

export function isDouble({ options }: QuizState, round: number): boolean {
  return options.doubles.includes(round + 1);
}

/** A question's number within its round, from 1. */
export function numberAt(state: QuizState, place: number): number {
  return placesIn(state, state.asked[place]?.round ?? state.script[place]?.round ?? 0).indexOf(place) + 1;
}

/** A round's title without any leading "Round 1", since the screens add that themselves. */
export function titleOf({ rounds }: QuizState, round: number): string {
  return (rounds[round] ?? '').replace(
    /^((round|manche|runde|ronda) (\d+|one|two|three|four|five|six|seven|eight|nine|ten)\b|\d+$)[\s:.–—-]*/i,
    '',
  );
}

export function headingOf(state: QuizState, round: number): string {
  return [say('round', { number: round + 1 }), titleOf(state, round)].filter(Boolean).join(' · ');
}

/** The round on which a joker can be played now, which is only while its title card is up. */
export function jokerRound(state: QuizState): number | undefined {
  return state.options.jokers && state.phase === 'title' ? state.round : undefined;
}
