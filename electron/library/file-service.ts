import path from 'node:path';
import type { FilesPort } from '@shared/desk/services';
import type { Game } from '@shared/engine/game';
import { fileName, type LoadOptions } from '@shared/formats/files';
import { MEDIA_KINDS, type MediaKind } from '@shared/formats/media';
import { GAMES } from '@shared/games';
import type { LibraryView, ListedFile } from '@shared/protocol/library';
import { refuse } from '@shared/refusal';
import { madeIfPossible, ownPathOf } from '../storage/folders';
import { Banks } from './banks';
import { type FileContext, readingsIn } from './context';
import type { Desktop } from './desktop';
import { filesInUse, loadedAs, warningsInUse } from './in-use';
import type { Stamped } from './jobs/shelves';
import { wantedBy } from './loading';
import { loadAny } from './pack-loading';
import { Previews } from './previews';

const PANELS_THAT_LIST = new Set(['files', 'editor', 'order']);

function gamesThatUse({ kind, name }: ListedFile): readonly Game[] {
  const owners = GAMES.filter(({ files }) => files?.defaults === name.toUpperCase());
  if (owners.length > 0) return owners;
  return GAMES.filter(({ files }) => kind === 'pack' || files?.formats.some((each) => each.kind === kind));
}

/** The library, and the ways from it and from the rest of the disk into the running show. */
export class FileService implements FilesPort {
  readonly previews: Previews;
  readonly banks: Banks;
  readonly #context: FileContext;
  readonly #desktop: Desktop;
  #listed: Stamped[] = [];
  #listing = Promise.resolve();

  constructor(context: FileContext, desktop: Desktop) {
    this.#context = context;
    this.#desktop = desktop;
    this.previews = new Previews(context);
    this.banks = new Banks(context);
  }

  get view(): LibraryView {
    const context = this.#context;
    if (!PANELS_THAT_LIST.has(context.dispatcher.panel ?? '')) return { files: [], banks: [] };
    const inUse = filesInUse(context).map(({ name, serves }) => {
      const loaded = loadedAs(context, name);
      return { serves, file: loaded?.kept ?? loaded?.file ?? path.join(context.folders.shippedData, name) };
    });
    return {
      banks: this.banks.view,
      files: this.#listed.map(({ stamp: _stamp, ...file }) => {
        const uses = inUse.filter((each) => each.file === file.path);
        const rounds = uses.flatMap(({ serves }) => serves ?? []).join(' and ');
        const users = gamesThatUse(file);
        return {
          ...file,
          games: users.map(({ title }) => title),
          ownPath: ownPathOf(context.folders, file.path),
          inUse: uses.length > 0 ? rounds || 'in use' : null,
        };
      }),
    };
  }

  get loadWarnings(): string[] {
    return warningsInUse(this.#context);
  }

  list(): void {
    const { tasks, run } = this.#context;
    const look = async (): Promise<void> =>
      void (this.#listed = await run('listFiles', this.#listed, readingsIn(this.#context)));
    this.#listing = this.#listing.then(look, look);
    tasks.begin(this.#listed.length > 0 ? null : 'Looking through your files…', () => this.#listing);
  }

  load(wanted: string, options: LoadOptions): void {
    const context = this.#context;
    context.tasks.queue(`Loading ${fileName(wanted)}…`, async () => {
      const file = await context.run('findNewest', wanted);
      await loadAny(context, await context.run('planAny', wantedBy(context, file, options)));
    });
  }

  preview(wanted: string | undefined, options: LoadOptions): void {
    if (wanted === undefined) this.#ask('boards', (chosen) => this.previewPicked(chosen, options));
    else this.previews.open(wanted, () => this.#context.run('findNewest', wanted), options);
  }

  /** For what the host has picked on this computer, which may lie anywhere. */
  previewPicked(file: string, options: LoadOptions = {}): void {
    this.previews.open(file, () => Promise.resolve(file), options);
  }

  chooseMedia(kind: MediaKind, slot: string): void {
    this.#ask(kind, (chosen) =>
      this.#context.tasks.begin(`Copying ${fileName(chosen)}…`, () => this.fillSlot(kind, slot, chosen)),
    );
  }

  fillSlot(kind: MediaKind, slot: string, file: string): Promise<void> {
    const { run, media } = this.#context;
    return run('fillSlot', kind, slot, file).finally(() => media.scan());
  }

  openFolder(): void {
    for (const name of ['boards', ...MEDIA_KINDS] as const) madeIfPossible(this.#context.folders[name]);
    this.#desktop.openFolder(this.#context.folders.data);
  }

  #ask(name: 'boards' | MediaKind, use: (file: string) => void): void {
    const folder = madeIfPossible(this.#context.folders[name]);
    if (!this.#desktop.canAsk()) refuse(`There is no window to choose a file in. Put it in ${folder}.`);
    this.#context.tasks.afterDialog(this.#desktop.chooseToOpen(folder), use);
  }
}
