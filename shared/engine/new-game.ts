import { z } from 'zod';
import type { Library } from '../formats/files';
import { nameSchema } from '../kit/schemas';
import { isStandIn, seatNames, withReturning, type Mode, type Returning } from '../kit/seats';
import { at } from '../lists';
import { checked, refuse } from '../refusal';
import type { RuleContext } from './context';
import type { Game, GameState } from './game';

export interface GameRequest {
  /** Without it, the last show's, or else the game's first. */
  mode?: string;
  /** `{ names, seats, options }`, as the set-up page or a script sends it. */
  setup?: unknown;
  /** The evening's players. */
  roster?: readonly string[];
  previous?: GameState;
  returning?: Returning;
  /** Computers take the seats that nobody is named for, in a game that has them. */
  computers?: boolean;
  library: Library;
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
export function peopleIn(modes: Record<string, Mode>, { mode, players }: GameState): string[] {
  return players.slice(0, modes[mode]?.seats[1]).map(({ name }) => name);
}

/** Those that the next game gets, unless its set-up has others. */
export function optionsAfter({ options }: Game, state: GameState | undefined): object {
  return (state && (options?.upcoming?.(state) ?? state.options)) ?? options?.schema.parse({}) ?? {};
}

/** The first state of a game. It refuses a set-up that the game can't take. */
export function newGame(
  game: Game,
  { setup, roster = [], previous, library, computers, returning, ...wanted }: GameRequest,
): GameState {
  const mode = wanted.mode ?? previous?.mode ?? at(Object.keys(game.modes), 0);
  const {
    names: asked,
    seats: count,
    options = optionsAfter(game, previous),
  } = checked(
    z.object({
      names: z.array(nameSchema.trim()).max(mostSeatsIn(game.modes)).optional(),
      seats: z
        .int()
        .min(Math.min(1, mostSeatsIn(game.modes)))
        .max(mostSeatsIn(game.modes))
        .optional(),
      options: (game.options?.schema ?? z.object({})).optional(),
    }),
    setup ?? {},
  );
  const last = previous ? peopleIn(game.modes, previous) : [];
  const seating = modeOf(game, mode);
  const repeats = previous?.mode === mode && !(seating.keepsUsual && asked);
  const usual = seatNames(repeats ? { ...seating, usual: last.length } : seating, {
    asked,
    count,
    roster,
    last,
  });
  const names = returning ? withReturning(usual, returning, asked) : usual;
  const filled = computers && game.options?.withComputers?.(options, names.map(isStandIn));
  return game.create({ mode, names, options: filled || options, setup: setup ?? {}, previous, library });
}

/** Asks for another game with the same people. */
export function playAgain({ players }: GameState, context: RuleContext): void {
  const names = players.map(({ name }) => (isStandIn(name) ? '' : name));
  context.request({ id: 'show.new', args: { confirm: true, setup: { names } } });
}
