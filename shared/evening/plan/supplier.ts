import type { Call } from '../../call';
import type { Game, GameState } from '../../engine/game';
import { Show, type World } from '../../engine/show';
import { newShowData } from '../../engine/show-data';
import { bind } from '../../input/bound-command';
import type { GameItem } from '../../protocol/order';
import type { StockedPrize } from '../../protocol/tables';
import { orRefuse, refuse } from '../../refusal';
import type { Evening } from '../evening';
import type { Material } from '../play/play';

/** What a new show is to be given. */
export interface Supply {
  /** The last show of its game has the very same files, so it takes them from that one. */
  keepsFiles: boolean;
  /** The calls that load the files, if `keepsFiles` is false. */
  calls: Call[];
  material: Material;
  /** Why one of the item's own files can't be loaded. */
  fault?: string;
}

export interface WantedSupply {
  game: Game;
  evening: Evening;
  item: GameItem | undefined;
  /** The files that the game's last show used. */
  last: Material | undefined;
  /** Somebody has been named for a seat, so a file of defaults names nobody. */
  isNamed: boolean;
}

/** Reads the files that a plan names. */
export interface Supplier {
  supply(wanted: WantedSupply): Supply;
  /** The prizes in the host's own lists, the evening's and its items'. */
  stockOf(evening: Evening): readonly StockedPrize[];
  /** Whether it is from a list that comes with the program, and so is not a real one. */
  isOurs(prize: { name: string; value: number }): boolean;
}

/** A first state with its files in it. They are no actions of the show, so undo can't take them out. */
export function withFiles(game: Game, first: GameState, calls: readonly Call[], world: World): GameState {
  if (calls.length === 0) return first;
  const show = new Show(newShowData(game, first), world);
  for (const { id, args = {} } of calls) {
    const command =
      game.commands.find((each) => each.id === id) ?? refuse(`There is no command called "${id}".`);
    orRefuse(
      bind(
        command,
        () => show.state,
        (title, rule) => void show.apply(title, rule),
      ).execute(args),
    );
  }
  return { ...show.state, live: first.live };
}
