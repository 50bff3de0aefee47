import { range } from 'es-toolkit';
import { z } from 'zod';
import type { FileSource } from '../formats/files';
import { nameSchema } from '../kit/schemas';
import {
  isStandIn,
  isUnnamed,
  type Mode,
  type Returning,
  seatingOf,
  type Sitter,
  standIn,
} from '../kit/seats';
import { at } from '../lists';
import { checked, refuse } from '../refusal';
import type { RuleContext } from './context';
import type { Game, GameState } from './game';
import { type Directory, withPeople } from './people';

export interface GameRequest {
  /** Defaults to the last show's mode, or else the game's first mode. */
  mode?: string;
  /** `{ names, people, seats, options }`, as the set-up page or a script sends it. An id in `people` overrules that seat's name. */
  setup?: unknown;
  /** The evening's players. */
  roster?: readonly Sitter[];
  people?: Directory;
  previous?: GameState;
  /** False if the new show must not inherit the previous show's files. */
  keepsFiles?: boolean;
  returning?: Returning;
  /** Computers take the seats that nobody is named for, in a game that has them. */
  computers?: boolean;
  library: FileSource;
}

export function modeOf({ title, modes }: Pick<Game, 'title' | 'modes'>, name: string): Mode {
  return (
    (Object.hasOwn(modes, name) && modes[name]) ||
    refuse(`${title} has no mode "${name}". Choose from: ${Object.keys(modes).join(', ')}.`)
  );
}

export function mostSeatsIn(modes: Record<string, Mode>): number {
  return Math.max(...Object.values(modes).map(({ seats }) => seats[1]));
}

/** The people in a game. A seat beyond its mode's is a built-in opponent's. */
export function peopleIn(modes: Record<string, Mode>, { mode, players }: GameState): Sitter[] {
  return players.slice(0, modes[mode]?.seats[1]).map(({ person, name }) => ({ person, name }));
}

/** The options that the next game gets, unless its set-up gives others. */
export function optionsAfter({ options }: Game, state: GameState | undefined): object {
  return (state && (options?.upcoming?.(state) ?? state.options)) ?? options?.schema.parse({}) ?? {};
}

function askedFor(
  names: string[] = [],
  ids: (string | null)[] = [],
  people?: Directory,
): (Sitter | undefined)[] {
  const seated = ids.filter((id) => id !== null);
  if (new Set(seated).size < seated.length) refuse('One person has been given two seats.');
  return range(Math.max(names.length, ids.length)).map((seat) => {
    const [id, typed = ''] = [ids[seat], names[seat]];
    const known = id && people?.nameOf(id);
    if (known) return { person: id, name: known };
    const person = typed === '' || isStandIn(typed) ? undefined : people?.find(typed, seated);
    if (person) seated.push(person);
    return typed === '' ? undefined : { person, name: (person && people?.nameOf(person)) || typed };
  });
}

/** The first state of a game. It refuses a set-up that the game can't take. */
export function newGame(
  game: Game,
  {
    setup,
    roster = [],
    previous,
    library,
    computers,
    returning,
    people,
    keepsFiles = true,
    ...wanted
  }: GameRequest,
): GameState {
  const mode = wanted.mode ?? previous?.mode ?? at(Object.keys(game.modes), 0);
  const most = mostSeatsIn(game.modes);
  const {
    names,
    people: ids,
    seats: count,
    options = optionsAfter(game, previous),
  } = checked(
    z.object({
      names: z.array(nameSchema.trim()).max(most).optional(),
      people: z.array(z.string().nullable()).max(most).optional(),
      seats: z.int().min(Math.min(1, most)).max(most).optional(),
      options: (game.options?.schema ?? z.object({})).optional(),
    }),
    setup ?? {},
  );
  const last = (previous ? peopleIn(game.modes, previous) : []).map((sitter, seat) =>
    sitter.person && people && !people.canSit(sitter.person) ? { name: standIn(seat + 1) } : sitter,
  );
  const asked = names || ids ? askedFor(names, ids, people) : undefined;
  const repeats = previous?.mode === mode && !asked;
  const seating = { ...modeOf(game, mode), ...(repeats && { usual: last.length }) };
  const sitters = seatingOf(seating, { asked, count, roster, last, returning });
  const filled = computers && game.options?.withComputers?.(options, sitters.map(isUnnamed));

  const state = game.create({
    mode,
    names: sitters.map(({ name }) => name),
    options: filled || options,
    setup: setup ?? {},
    previous,
    filesFrom: keepsFiles ? previous : undefined,
    library,
  });
  if (!people) return state;
  const players = state.players.map((player, seat) => ({ person: sitters[seat]?.person, ...player }));
  return withPeople(game, undefined, { ...state, players }, people);
}

/** A set-up that seats the same people again. */
export function sameSeats({ players }: GameState): { names: string[]; people: (string | null)[] } {
  return {
    names: players.map((player) => (isUnnamed(player) ? '' : player.name)),
    people: players.map((player) => (isUnnamed(player) ? null : (player.person ?? null))),
  };
}

/** Asks for another game with the same people. */
export function playAgain(state: GameState, context: RuleContext): void {
  context.request({ id: 'show.new', args: { setup: sameSeats(state) } });
}
