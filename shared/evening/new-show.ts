import type { Game } from '../engine/game';
import { type GameRequest, newGame } from '../engine/new-game';
import type { Show } from '../engine/show';
import type { FileSource } from '../formats/files';
import type { GameItem } from '../protocol/order';
import { refuse } from '../refusal';
import type { Evening } from './evening';
import { currentIn, titleOf } from './order/progress';
import type { LastShow, Past } from './past';
import { rosterFor } from './people/seating';
import { type Supplier, withFiles } from './plan/supplier';
import { returningTo } from './tables/league';

export interface NewShow extends Pick<GameRequest, 'mode' | 'setup' | 'computers'> {
  game?: string;
  /** The item that the show is played in. It defaults to the item on air, if that is of the same game. */
  item?: GameItem;
}

interface Surroundings {
  evening: Evening;
  past: Past;
  library: FileSource;
  supplier: Supplier;
  /** The game's previous show, which passes on its options. */
  last: LastShow | undefined;
  running: Show | undefined;
  isRehearsal: boolean;
}

/** Works out a new show's first state and its row in the evening. It stores nothing, so a refusal leaves all as it was. */
export function prepareShow(
  game: Game,
  { item, computers, mode, setup }: NewShow,
  { evening, past, library, supplier, last, running, isRehearsal }: Surroundings,
) {
  const current = item ?? currentIn(evening);
  const playedIn = current?.kind === 'game' && current.game === game.id ? current : undefined;
  const { keepsFiles, calls, material, fault } = supplier.supply({
    game,
    evening,
    item: playedIn,
    last: last?.material,
    isNamed: isNamedIn(setup) || evening.people.contenders.length > 0,
  });
  if (item && fault) refuse(`${titleOf(item)} can't start. ${fault}`);
  const first = newGame(game, {
    mode,
    setup,
    previous: last?.state,
    keepsFiles,
    library,
    people: evening.people,
    roster: rosterFor(game, evening, running),
    returning: returningTo(game, evening, past),
    computers: computers === true || isRehearsal,
  });
  return {
    state: withFiles(game, first, calls, evening.world),
    row: { game: game.id, item: playedIn?.id, title: playedIn?.title || game.title, material },
  };
}

function isNamedIn(setup: unknown): boolean {
  const { names = [], people = [] } = (setup ?? {}) as { names?: string[]; people?: (string | null)[] };
  return [...names, ...people].some(Boolean);
}
