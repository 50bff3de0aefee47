import path from 'node:path';
import {
  eveningSchema,
  RECORDS_KEPT,
  recordsSchema,
  standingsOf,
  tablesOf,
  type Evening,
  type StoredRecord,
} from '@shared/app/evening';
import type { ResultsPort } from '@shared/app/services';
import type { ShowData } from '@shared/engine/show';
import { groupBy } from '@shared/lists';
import type { Presentation } from '@shared/protocol/presentation';
import { StoredJson } from './stored-json';

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Twice what is shown, so that a record which is undone lets the one that it pushed out come back. */
function trimmed(records: StoredRecord[]): StoredRecord[] {
  const kept = groupBy(records, ({ game, table }) => `${game}/${table}`).flatMap(([, all]) =>
    all.toSorted((a, b) => b.merit - a.merit).slice(0, 2 * RECORDS_KEPT),
  );
  return records.filter((record) => kept.includes(record));
}

/** What outlasts a game: the evening's results and the record tables. Both follow the running show, through any undo. */
export class ResultsStore implements ResultsPort {
  evening: Evening;
  showing = false;
  #records: StoredRecord[];
  readonly #eveningFile: StoredJson<Evening>;
  readonly #recordsFile: StoredJson<{ records: StoredRecord[] }>;
  #seen: { show: string; game: string; outcome: unknown } | undefined;

  constructor(folder: string) {
    this.#eveningFile = new StoredJson(path.join(folder, 'evening.json'), eveningSchema);
    this.#recordsFile = new StoredJson(path.join(folder, 'records.json'), recordsSchema);
    this.evening = this.#eveningFile.read() ?? { players: [], played: [] };
    this.#records = this.#recordsFile.read()?.records ?? [];
  }

  get problems(): string[] {
    return [this.#eveningFile.problem, this.#recordsFile.problem].filter((text) => text !== undefined);
  }

  get view(): Pick<Presentation, 'records' | 'standings'> {
    return {
      records: tablesOf(this.#records, this.#seen?.game ?? '', this.#seen?.show ?? null),
      standings: this.showing ? standingsOf(this.evening) : null,
    };
  }

  setPlayers(players: string[]): void {
    this.#keep({ ...this.evening, players });
  }

  newEvening(): void {
    this.#keep({ ...this.evening, played: [] });
  }

  /** `show` is the name of its journal. */
  follow({ game, state }: ShowData, show: string): void {
    const outcome = game.outcome(state);
    const before = this.#seen;
    this.#seen = { show, game: game.id, outcome };
    // Opening a show that ended on another evening doesn't bring it into this one.
    if (before?.show !== show || same(before.outcome, outcome)) return;

    const { placings = [], records = [] } = outcome ?? {};
    const others = this.evening.played.filter((each) => each.show !== show);
    this.#keep({
      ...this.evening,
      played: placings.length > 0 ? [...others, { show, title: game.title, placings }] : others,
    });
    const all = trimmed([
      ...this.#records.filter((each) => each.show !== show),
      ...records.map((record) => ({ ...record, game: game.id, show })),
    ]);
    if (!same(all, this.#records)) this.#recordsFile.write({ records: all });
    this.#records = all;
  }

  #keep(evening: Evening): void {
    this.evening = evening;
    this.#eveningFile.write(evening);
  }
}
