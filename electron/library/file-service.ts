import { without } from 'es-toolkit';
import type { FilesPort } from '@shared/desk/services';
import type { Game } from '@shared/engine/game';
import { edit } from '@shared/evening/edits';
import { dropFiles, setMedia } from '@shared/evening/plan/files';
import { fileName, type LoadOptions } from '@shared/formats/files';
import { MEDIA_KINDS, type MediaKind } from '@shared/formats/media';
import { GAMES } from '@shared/games';
import { nameOfFile, SHIPPED } from '@shared/protocol/file-refs';
import type { LibraryView, ListedFile } from '@shared/protocol/library';
import { refuse } from '@shared/refusal';
import { madeIfPossible, storedPath } from '../storage/folders';
import { Banks } from './banks';
import type { FileContext } from './context';
import type { Desktop } from './desktop';
import { loadedInUse } from './in-use';
import type { Stamped } from './jobs/shelves';
import { wantedBy } from './loading';
import { latestOf, mendedCopyOf, readingsIn } from './notes';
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
    if (!PANELS_THAT_LIST.has(context.dispatcher.panel ?? '')) return { files: [], banks: [], ofEvening: [] };
    const { tonight, folders, libraryNotes } = context;
    const { game, state } = tonight.show;
    const loaded = loadedInUse(tonight);
    const inUse = (game.files?.inUse(state) ?? []).map(({ name, serves }) => {
      const source = loaded.find(
        ({ file }) => nameOfFile({ path: file }).toLowerCase() === name.toLowerCase(),
      );
      return { serves, file: source?.kept ?? source?.file ?? SHIPPED + name };
    });
    return {
      banks: this.banks.view,
      ofEvening: tonight.evening.plan.value.files,
      files: this.#listed.map(({ stamp: _stamp, ...file }) => {
        const ownPath = storedPath(folders, file.path);
        const uses = inUse.filter((each) => each.file === ownPath);
        const rounds = uses.flatMap(({ serves }) => serves ?? []).join(' and ');
        return {
          ...file,
          ownPath,
          games: gamesThatUse(file).map(({ title }) => title),
          inUse: uses.length > 0 ? rounds || 'in use' : null,
          isRemoved: libraryNotes.value.removed.includes(ownPath),
        };
      }),
    };
  }

  list(): void {
    const { tasks, run } = this.#context;
    const look = async (): Promise<void> => {
      const all = await run('listFiles', this.#listed, readingsIn(this.#context));
      this.#listed = all.filter((file) => !mendedCopyOf(this.#context, file.path));
    };
    this.#listing = this.#listing.then(look, look);
    tasks.begin(this.#listed.length > 0 ? null : 'Looking through your files…', () => this.#listing);
  }

  load(wanted: string, options: LoadOptions): void {
    const context = this.#context;
    context.tasks.queue(`Loading ${fileName(wanted)}…`, async () => {
      const file = await this.#find(wanted);
      await loadAny(context, await context.run('planAny', wantedBy(context, file, options)));
    });
  }

  preview(wanted: string | undefined, options: LoadOptions, item?: string | null): void {
    if (wanted === undefined) this.#ask('boards', (chosen) => this.previewPicked(chosen, options, item));
    else this.previews.open(wanted, () => this.#find(wanted), options, item);
  }

  /** For what the host has picked on this computer, which may lie anywhere. */
  previewPicked(file: string, options: LoadOptions = {}, item?: string | null): void {
    this.previews.open(file, () => Promise.resolve(file), options, item);
  }

  /** Takes a file off the list and out of the open evening, or puts it back on the list. Other evenings keep it. */
  setRemoved(wanted: string, isRemoved: boolean): void {
    const { run, tasks, folders, libraryNotes, tonight } = this.#context;
    tasks.queue(`Looking for ${fileName(wanted)}…`, async () => {
      const file = await run('findListed', wanted);
      const stored = storedPath(folders, file);
      if (stored.startsWith(SHIPPED))
        refuse(`${fileName(file)} comes with the program, and can't be removed.`);
      tasks.change(() => {
        const { removed, mended } = libraryNotes.value;
        const by = edit(`${fileName(file)} was ${isRemoved ? 'removed' : 'brought back'}`);
        libraryNotes.change({ removed: [...without(removed, stored), ...(isRemoved ? [stored] : [])] }, by);
        const originals = Object.keys(mended).filter((original) => mended[original]?.copy === stored);
        if (isRemoved) dropFiles(tonight.evening, [stored, ...originals], by);
      });
    });
  }

  chooseMedia(kind: MediaKind, slot: string): void {
    this.#ask(kind, (chosen) =>
      this.#context.tasks.begin(`Copying ${fileName(chosen)}…`, () => this.fillSlot(kind, slot, chosen)),
    );
  }

  /** Copies the file in, so that the show doesn't depend on a memory stick. */
  async fillSlot(kind: MediaKind, slot: string, file: string): Promise<void> {
    const {
      run,
      tasks,
      tonight: { evening },
    } = this.#context;
    const stored = await run('keepMedia', kind, file);
    tasks.change(() => setMedia(evening, kind, slot, stored));
  }

  openFolder(): void {
    for (const name of ['boards', ...MEDIA_KINDS] as const) madeIfPossible(this.#context.folders[name]);
    this.#desktop.openFolder(this.#context.folders.data);
  }

  async #find(wanted: string): Promise<string> {
    return latestOf(this.#context, await this.#context.run('findListed', wanted));
  }

  #ask(name: 'boards' | MediaKind, use: (file: string) => void): void {
    const folder = madeIfPossible(this.#context.folders[name]);
    if (!this.#desktop.canAsk()) refuse(`There is no window to choose a file in. Put it in ${folder}.`);
    this.#context.tasks.afterDialog(this.#desktop.chooseToOpen(folder), use);
  }
}
