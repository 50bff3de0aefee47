import { minBy, range } from 'es-toolkit';
import { at } from '../lists';
import { common } from './common-words';
import { nameKey } from './names';

export const MOST_SEATS = 6;

/** One way to play a game. */
export interface Mode {
  label: string;
  /** The fewest and the most people. */
  seats: readonly [number, number];
  /** How many, when nothing says. Without it, the most. */
  usual?: number;
  /** Neither a long list nor few names change that number. Only more names do, or a set-up that gives `seats`. */
  keepsUsual?: boolean;
  /** Scores are money, and not points. */
  money?: boolean;
  /** The program keeps the rules, where in the game's other modes the host does. */
  refereed?: boolean;
}

export function hasReferee(modes: Record<string, Mode>): boolean {
  return Object.values(modes).some(({ refereed }) => refereed);
}

/** The first of the wanted kind that seats so many. Without a number, the one that seats the most. */
export function modeFor(modes: Record<string, Mode>, isRefereed: boolean, count?: number): string {
  const wanted = isRefereed && hasReferee(modes);
  const ofKind = Object.entries(modes).filter(([, { refereed = false }]) => refereed === wanted);
  const best =
    count === undefined
      ? minBy(ofKind, ([, { seats }]) => -seats[1])
      : ofKind.find(([, { seats }]) => count >= seats[0] && count <= seats[1]);
  return (best ?? at(ofKind, 0))[0];
}

export interface Player {
  name: string;
  score: number;
}

/** One player, as the scoreboard, the strip and the console draw them. Anyone may see it. */
export interface Podium extends Player {
  human: boolean;
  /** It is their turn. */
  active: boolean;
  wins: boolean;
  /** A short line under the score. */
  note: string;
  /** The score is kept off the screens. */
  hidden: boolean;
}

/** With what their phone says. */
export interface Seat extends Podium {
  status: string;
  /** On the big button, while it does nothing. */
  waiting: string;
  /** What they need to look back at, oldest first. */
  history: { text: string; mark: string }[];
}

export function standIn(player: number): string {
  return common('player', { number: player });
}

/** In any language that a show may have been begun in. */
export function isStandIn(name: string): boolean {
  return /^(Player|Joueur|Spieler|Jugador) \d$/.test(name) || name === standIn(Number(/\d/.exec(name)?.[0]));
}

/** The winners of a game's last show, where the season has them come back. */
export interface Returning {
  champions: readonly string[];
  retired: readonly string[];
}

/** Retired champions leave, and the others take seats that nobody was `asked` for: empty ones first, and else the last. */
export function withReturning(
  names: readonly string[],
  { champions, retired }: Returning,
  asked: readonly string[] = [],
): string[] {
  const isAmong = (list: readonly string[], name: string): boolean =>
    list.some((each) => nameKey(each) === nameKey(name));
  const seated = names.map((name, index) =>
    !asked[index] && isAmong(retired, name) ? standIn(index + 1) : name,
  );
  for (const champion of champions.filter((name) => !isAmong(seated, name))) {
    const free = [...seated.keys()].filter(
      (index) => !asked[index] && !isAmong(champions, at(seated, index)),
    );
    const seat = free.find((index) => isStandIn(at(seated, index))) ?? free.at(-1);
    if (seat !== undefined) seated[seat] = champion;
  }
  return seated;
}

export interface Seating {
  /** As the set-up gave them. An empty one leaves its seat to the others. */
  asked?: readonly string[];
  /** How many the set-up wants. */
  count?: number;
  /** The evening's players, in order. */
  roster: readonly string[];
  /** Those of the last show of this game. */
  last: readonly string[];
}

/** Who sits where in a new game: those who were asked for, else the evening's, else the last game's. */
export function seatNames(
  { seats: [fewest, most], usual = most, keepsUsual }: Mode,
  { asked, count, roster, last }: Seating,
): string[] {
  const implied = keepsUsual
    ? Math.max(usual, asked?.length ?? 0)
    : (asked?.length ?? (roster.length > 1 ? roster.length : usual));
  const wanted = count ?? implied;
  const names = range(Math.max(fewest, Math.min(most, wanted))).map((index) => asked?.[index] ?? '');
  for (const list of [roster, last]) {
    for (const index of names.keys()) {
      const name = list[index] ?? '';
      if (!isStandIn(name) && !names.some((other) => nameKey(other) === nameKey(name))) names[index] ||= name;
    }
  }
  return names.map((name, index) => name || standIn(index + 1));
}
