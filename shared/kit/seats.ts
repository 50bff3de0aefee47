import { clamp, minBy, range } from 'es-toolkit';
import { at } from '../lists';
import { common } from './common-words';
import { nameKey } from './names';

export const MOST_SEATS = 6;

/** One way to play a game. */
export interface Mode {
  label: string;
  /** The fewest and the most people. */
  seats: readonly [number, number];
  /** The default number of people. If it is missing, the default is the most. */
  usual?: number;

  /** Scores are money, and not points. */
  money?: boolean;
  /** The program enforces the rules in this mode. In the game's other modes, the host does. */
  refereed?: boolean;
  /** Each key does one thing at once, as in the original program. */
  isManual?: boolean;
}

export function hasReferee(modes: Record<string, Mode>): boolean {
  return Object.values(modes).some(({ refereed }) => refereed);
}

/**
 * Returns the first mode of the wanted kind that seats `count` people, or with no count the one that seats
 * the most.
 */
export function modeFor(modes: Record<string, Mode>, isRefereed: boolean, count?: number): string {
  const wanted = isRefereed && hasReferee(modes);
  const ofKind = Object.entries(modes).filter(([, { refereed = false }]) => refereed === wanted);
  const best =
    count === undefined
      ? minBy(ofKind, ([, { seats }]) => -seats[1])
      : ofKind.find(([, { seats }]) => count >= seats[0] && count <= seats[1]);
  return (best ?? at(ofKind, 0))[0];
}

/** Whoever is given a seat. */
export interface Sitter {
  /** A participant's id, or `unnamed(seat)`. It is null for a computer, and missing for a name that is not yet anyone's. */
  person?: string | null;
  /** For a participant this only mirrors their name, which `Show` keeps up to date. */
  name: string;
}

export interface Player extends Sitter {
  score: number;
  /** Who played in this seat, if it was handed to someone else after the game was over. */
  playedBy?: string;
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

/** A podium, plus what the player's phone shows. */
export interface Seat extends Podium {
  status: string;
  /** The text on the phone's big button while it does nothing. */
  waiting: string;
  /** What they need to look back at, oldest first. */
  history: { text: string; mark: string }[];
}

export function standIn(player: number): string {
  return common('player', { number: player });
}

/** Whether a name is a placeholder such as "Player 1", in any language that a show may have begun in. */
export function isStandIn(name: string): boolean {
  return /^(Player|Joueur|Spieler|Jugador) \d$/.test(name) || name === standIn(Number(/\d/.exec(name)?.[0]));
}

const UNNAMED = 'seat-';

/** Stands for whoever sits in a seat that has no name. It can hold a phone and a result, as a participant can. */
export function unnamed(player: number): string {
  return `${UNNAMED}${player}`;
}

/** The seat that such an id stands for. Undefined for a participant's id. */
export function unnamedSeatOf(person: string): number | undefined {
  return person.startsWith(UNNAMED) ? Number(person.slice(UNNAMED.length)) : undefined;
}

export function isUnnamed({ person, name }: Sitter): boolean {
  return person ? unnamedSeatOf(person) !== undefined : isStandIn(name);
}

const isAmong = (sitters: readonly (Sitter | undefined)[], { person, name }: Sitter): boolean =>
  sitters.some((each) => each && (person ? each.person === person : nameKey(each.name) === nameKey(name)));

/** The winners of a game's last show, where the season has them come back. */
export interface Returning {
  champions: readonly Sitter[];
  retired: readonly Sitter[];
}

export interface Seating {
  /** The players whom the set-up named, by seat. A gap is filled from the other lists. */
  asked?: readonly (Sitter | undefined)[];
  /** How many seats the set-up wants. */
  count?: number;
  /** The evening's players, in order. */
  roster: readonly Sitter[];
  /** The players of this game's last show. */
  last: readonly Sitter[];
  returning?: Returning;
}

/** As many as were named, with room for a champion. With no names, the whole roster if it fits. */
function seatCount(
  { seats: [fewest, most], usual = most }: Mode,
  { asked, roster, returning }: Seating,
): number {
  if (!asked) return roster.length > 1 && roster.length <= most ? roster.length : usual;
  if (asked.length < fewest) return usual;
  const coming = returning?.champions.filter((champion) => !isAmong(asked, champion)) ?? [];
  return Math.max(asked.length, Math.min(usual, asked.length + coming.length));
}

/** Who sits where in a new game: those who were asked for, then a champion, then the roster, then the last game's players. */
export function seatingOf(mode: Mode, seating: Seating): Sitter[] {
  const { asked = [], roster, last, returning: { champions = [], retired = [] } = {} } = seating;
  const seats = range(clamp(seating.count ?? seatCount(mode, seating), ...mode.seats));
  const sitters = seats.map((seat) => asked[seat]);
  for (const list of [roster, last])
    for (const seat of seats) {
      const next = list[seat];
      if (next && !isUnnamed(next) && !isAmong([...sitters, ...retired], next)) sitters[seat] ??= next;
    }
  for (const champion of champions.filter((each) => !isAmong(sitters, each))) {
    const open = seats.filter(
      (seat) => !asked[seat] && !champions.some((each) => isAmong([sitters[seat]], each)),
    );
    const seat = open.find((each) => !sitters[each]) ?? open.at(-1);
    if (seat !== undefined) sitters[seat] = champion;
  }
  return sitters.map((sitter, seat) => sitter ?? { name: standIn(seat + 1) });
}
