import { mkdirSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import type { Evening } from '@shared/app/evening';
import { eveningAsCsv, logAsCsv } from '@shared/app/log-export';
import type { FilesPort } from '@shared/app/services';
import type { ListedFile, LoadOptions } from '@shared/formats/files';
import type { MediaKind } from '@shared/formats/media';
import { isPlainName } from '@shared/formats/names';
import { PACK_EXTENSION } from '@shared/formats/pack';
import { ALL_FORMATS } from '@shared/games';
import type { Layout } from '@shared/input/chords';
import { refuse } from '@shared/refusal';
import { causeOf } from '../storage/failures';
import { Saver } from '../storage/saver';
import { listFiles, unusedName } from '../storage/show-files';
import type { FileContext } from './context';
import type { Desktop } from './desktop';
import { warningsInUse } from './freshness';
import { carryOut, planLoad } from './loading';
import { makePack } from './packs';
import { Previews } from './previews';
import { asLastRead } from './readings';
import { saveFile } from './saving';

export interface FileServiceNeeds {
  desktop: Desktop;
  evening(): Evening;
  saver: Pick<Saver, 'saveElsewhere' | 'refreshSpares'>;
  /** Acts on the show after a wait, such as for a dialog, and shows the operator any refusal. */
  later(action: () => void): void;
}

/** Moves files between the disk and the running show, and tells the operator how it went. The show goes on during dialogs. */
export class FileService implements FilesPort {
  listed: ListedFile[] = [];
  readonly previews: Previews;
  readonly #context: FileContext;
  readonly #needs: FileServiceNeeds;
  /** What the host has picked on this computer, by a dialog or a drop. */
  #picked: string | undefined;

  constructor(context: FileContext, needs: FileServiceNeeds) {
    this.#needs = needs;
    this.#context = context;
    this.previews = new Previews(context);
  }

  get loadWarnings(): string[] {
    return warningsInUse(this.#context);
  }

  list(): void {
    this.listed = listFiles(this.#context.folders, this.#context.library, ALL_FORMATS);
  }

  /** A path from outside is taken only if the chooser offers it, so that a remote host can't read the whole disk. */
  find(file: string): string {
    if (file === this.#picked) return file;
    const look = (): ListedFile | undefined =>
      this.listed.find((each) => each.path === file || each.name.toLowerCase() === file.toLowerCase());
    if (look()?.path !== file) this.list();
    return look()?.path ?? refuse(`${file} is neither in your folder nor a shipped file.`);
  }

  load(file: string, options: LoadOptions): void {
    const found = this.find(file);
    carryOut(this.#context, planLoad(this.#context, found, asLastRead(this.#context, found, options)));
  }

  preview(file: string | undefined, options: LoadOptions): void {
    if (file === undefined) this.#ask('boards', (chosen) => this.previewPicked(chosen, options));
    else this.previews.open(this.find(file), options);
  }

  previewPicked(file: string, options: LoadOptions = {}): void {
    this.#picked = file;
    this.previews.open(file, options);
  }

  /** A file from a browser. The latest is kept until the next one comes. */
  previewUpload(name: string, bytes: Uint8Array): void {
    const { folders } = this.#context;
    if (!isPlainName(name)) refuse("That file's name can't be used. Rename it.");
    rmSync(folders.incoming, { recursive: true, force: true });
    saveFile({ folders }, path.join(folders.incoming, name), bytes);
    this.previewPicked(path.join(folders.incoming, name));
  }

  save(kind: string): void {
    const { game, state } = this.#context.dispatcher.show;
    const { name, text } = game.files?.save?.(state, kind) ?? refuse(`${game.title} saves no files.`);
    this.#saveAs(path.join(this.#ownFolder('boards'), name), () => text);
  }

  savePack(): void {
    const bytes = makePack(this.#context);
    this.#saveAs(path.join(this.#context.folders.data, `My show${PACK_EXTENSION}`), () => bytes);
  }

  exportLog(): void {
    const { show } = this.#context.dispatcher;
    this.#saveAs(path.join(this.#context.folders.data, 'Show log.csv'), () => logAsCsv(show));
  }

  exportEvening(): void {
    this.#saveAs(path.join(this.#context.folders.data, 'Standings.csv'), () =>
      eveningAsCsv(this.#needs.evening()),
    );
  }

  printKeys(layout: Layout, to: 'printer' | 'pdf'): void {
    const { table, show } = this.#context.dispatcher;
    const { desktop } = this.#needs;
    const keys = { title: show.game.title, actions: table.actions, layout };
    if (to === 'pdf')
      this.#saveAs(path.join(this.#context.folders.data, 'Key sheet.pdf'), () => desktop.pdfOf(keys));
    else
      desktop
        .print(keys)
        .catch((failure: Error) =>
          this.#needs.later(() => refuse(`Printing failed: ${failure.message}. Try Save as PDF.`)),
        );
  }

  chooseMedia(kind: MediaKind, slot: string): void {
    this.#ask(kind, (chosen) => this.#context.media.assign(kind, slot, chosen));
  }

  /** With no window to ask in, it goes to the user's home. */
  saveElsewhere(): void {
    const { desktop, saver } = this.#needs;
    void Promise.all([desktop.canAsk() ? desktop.chooseFolder() : homedir(), saver.refreshSpares()]).then(
      ([parent]) => {
        if (parent === undefined) return;
        this.#needs.later(() => {
          const folder = saver.saveElsewhere(parent);
          this.#context.dispatcher.tell(
            'note',
            `Everything is saved in ${folder}. To go on from it after a restart, start with --data-dir, or copy it over your folder.`,
          );
        });
      },
    );
  }

  openFolder(): void {
    for (const name of ['boards', 'sounds', 'pictures'] as const) this.#ownFolder(name);
    this.#needs.desktop.openFolder(this.#context.folders.data);
  }

  #ask(folder: 'boards' | MediaKind, use: (file: string) => void): void {
    const { desktop } = this.#needs;
    if (!desktop.canAsk())
      refuse(`There is no window to choose a file in. Put it in ${this.#ownFolder(folder)}.`);
    void desktop
      .chooseToOpen(this.#ownFolder(folder))
      .then((file) => file !== undefined && this.#needs.later(() => use(file)));
  }

  /** With no window to ask in, the file goes where it would have been suggested. */
  #saveAs(suggested: string, content: () => string | Uint8Array | Promise<Uint8Array>): void {
    const context = this.#context;
    const { desktop } = this.#needs;
    const save = async (): Promise<void> => {
      const file = desktop.canAsk() ? await desktop.chooseToSave(suggested) : unusedName(suggested);
      if (file === undefined) return;
      const made = await content();
      this.#needs.later(() => {
        saveFile(context, file, made);
        context.dispatcher.tell('note', `Saved ${file}.`);
      });
    };
    save().catch((failure: unknown) =>
      this.#needs.later(() => refuse(`The file was not saved: ${causeOf(failure)}.`)),
    );
  }

  #ownFolder(name: 'boards' | MediaKind): string {
    const folder = this.#context.folders[name];
    try {
      mkdirSync(folder, { recursive: true });
    } catch {
      // A dialog still opens, elsewhere, which is how a host saves from a failing disk.
    }
    return folder;
  }
}
