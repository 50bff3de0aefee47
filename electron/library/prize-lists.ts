import { maxBy, once, pick, uniqBy } from 'es-toolkit';
import type { Game } from '@shared/engine/game';
import type { Evening } from '@shared/evening/evening';
import { GAMES } from '@shared/games';
import { nameKey } from '@shared/kit/names';
import { groupsOf } from '@shared/lists';
import { Memo } from '@shared/memo';
import type { StockedPrize } from '@shared/protocol/tables';
import { modifiedAt } from '../storage/disk';
import { planFile, type FileToRead } from './jobs/plan';
import { locate, type Shelves } from './notes';
import { trialOf } from './trial';

const keyOf = ({ name, value }: StockedPrize): string => `${nameKey(name)} ${value}`;

/** Knows the evening's prizes while no game that gives them away is running. A list is small, so it is read at once. */
export class PrizeLists {
  readonly #shelves: Shelves;
  readonly #stock = new Memo<StockedPrize[]>();
  readonly #ours = once(() => new Set(GAMES.flatMap((game) => this.#listedIn(game)).map(keyOf)));

  constructor(shelves: Shelves) {
    this.#shelves = shelves;
  }

  isOurs(prize: StockedPrize): boolean {
    return this.#ours().has(keyOf(prize));
  }

  /** Prizes of one name share a stock, and the largest of their quantities counts. */
  stockOf({ plan, items }: Evening): readonly StockedPrize[] {
    const game = GAMES.find(({ prizes }) => prizes);
    const refs = [...plan.value.files, ...items.flatMap((item) => (item.kind === 'game' ? item.files : []))];
    const files = uniqBy(
      refs.filter(({ kind }) => kind === 'prizes').map((ref) => locate(this.#shelves, ref)),
      ({ file }) => file,
    );
    return this.#stock.of(
      files.flatMap(({ file }) => [file, modifiedAt(file)]),
      () => {
        const all = game
          ? files.flatMap((file) => this.#listedIn(game, file)).filter((prize) => !this.isOurs(prize))
          : [];
        return groupsOf(all, ({ name }) => nameKey(name)).flatMap(
          ([, alike]) => maxBy(alike, ({ quantity = -1 }) => quantity) ?? [],
        );
      },
    );
  }

  /** The prizes that a game would have with this file, or with no file. */
  #listedIn(game: Game, wanted?: Pick<FileToRead, 'file' | 'options'>): StockedPrize[] {
    const { folders } = this.#shelves;
    const plan = wanted && planFile(folders, { ...wanted, game: game.id, readings: [] });
    if (!game.prizes?.stock || (plan && !plan.load)) return [];
    const { state } = trialOf(folders, game, {}, plan ? [plan] : []);
    return game.prizes.stock(state).map((prize) => pick(prize, ['name', 'value', 'quantity']));
  }
}
