import type { Game, GameState } from '@shared/engine/game';
import type { ShowData } from '@shared/engine/show';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Saving } from './stored';
import { StoredJson } from './stored-json';

const keptSchema = z.object({ games: z.record(z.string(), z.array(z.unknown())) });

const slotsIn = ({ hostKeeps }: Game, state: GameState | undefined): unknown[] | undefined =>
  hostKeeps && state ? (Reflect.get(state, hostKeeps.field) as unknown[]) : undefined;

/** What belongs to the host and not to one show, such as a tournament board. Each show of its game gets the latest. */
export class KeptStore {
  readonly #file: StoredJson<z.infer<typeof keptSchema>>;

  constructor(saver: Saving) {
    this.#file = new StoredJson(
      saver,
      { name: 'kept.json', title: 'the tournament board', schema: keptSchema },
      { games: {} },
    );
  }

  rehearse(): () => void {
    return this.#file.rehearse();
  }

  /** `newest` is the state of the game's latest show, which is where version 1 left it. */
  latestFor({ game, state }: ShowData, newest: () => GameState | undefined): unknown[] | undefined {
    const own = slotsIn(game, state);
    if (!own) return undefined;
    const kept = this.#file.value.games[game.id];
    const others = kept ? [] : slotsIn(game, newest());
    return kept ?? own.map((slot, index) => others?.[index] ?? slot);
  }

  follow({ game, state }: ShowData): void {
    const slots = slotsIn(game, state);
    const { games } = this.#file.value;
    if (slots && slots !== games[game.id] && !isDeepStrictEqual(slots, games[game.id]))
      this.#file.set({ games: { ...games, [game.id]: slots } });
  }
}
