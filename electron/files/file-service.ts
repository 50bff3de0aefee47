import { mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { shell } from 'electron';
import type { ListedFile, LoadOptions } from '@shared/formats/files';
import { isPlainName } from '@shared/formats/names';
import { PACK_EXTENSION } from '@shared/formats/pack';
import { ALL_FORMATS } from '@shared/games';
import type { Layout } from '@shared/input/chords';
import { eveningAsCsv, logAsCsv } from '@shared/app/log-export';
import type { MediaKind } from '@shared/formats/media';
import { refuse } from '@shared/refusal';
import type { FilesPort } from '@shared/app/services';
import { causeOf } from '../storage/failures';
import { listFiles, unusedName } from '../storage/show-files';
import { chooseFileToOpen, chooseFileToSave } from '../windows/dialogs';
import { keySheetPage, pdfOf, print } from '../windows/printing';
import type { FilesHost } from './host';
import { carryOut, planLoad } from './loading';
import { makePack } from './packs';
import { Previews } from './previews';
import { saveFile } from './saving';

/** Moves files between the disk and the running show, and tells the operator how it went. The show goes on during dialogs. */
export class FileService implements FilesPort {
  listed: ListedFile[] = [];
  readonly previews: Previews;
  readonly #host: FilesHost;
  /** What the host has picked on this computer, by a dialog or a drop. */
  #picked: string | undefined;

  constructor(host: FilesHost) {
    this.#host = host;
    this.previews = new Previews(host);
  }

  list(): void {
    this.listed = listFiles(this.#host.folders, this.#host.library, ALL_FORMATS);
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
    carryOut(this.#host, planLoad(this.#host, this.find(file), options));
  }

  preview(file: string | undefined, options: LoadOptions): void {
    if (file === undefined) this.#ask('boards', (chosen) => this.previewPicked(chosen, options));
    else this.previews.show(this.find(file), options);
  }

  previewPicked(file: string, options: LoadOptions = {}): void {
    this.#picked = file;
    this.previews.show(file, options);
  }

  /** A file from a browser. The latest is kept until the next one comes. */
  previewUpload(name: string, bytes: Uint8Array): void {
    const { folders } = this.#host;
    if (!isPlainName(name)) refuse("That file's name can't be used. Rename it.");
    rmSync(folders.incoming, { recursive: true, force: true });
    saveFile(folders, path.join(folders.incoming, name), bytes);
    this.previewPicked(path.join(folders.incoming, name));
  }

  save(kind: string): void {
    const { game, state } = this.#host.dispatcher.show;
    const { name, text } = game.saveFile?.(state, kind) ?? refuse(`${game.title} saves no files.`);
    this.#saveAs(path.join(this.#ownFolder('boards'), name), () => text);
  }

  savePack(): void {
    const bytes = makePack(this.#host);
    this.#saveAs(path.join(this.#host.folders.data, `My show${PACK_EXTENSION}`), () => bytes);
  }

  exportLog(): void {
    const { show } = this.#host.dispatcher;
    this.#saveAs(path.join(this.#host.folders.data, 'Show log.csv'), () => logAsCsv(show));
  }

  exportEvening(): void {
    this.#saveAs(path.join(this.#host.folders.data, 'Standings.csv'), () =>
      eveningAsCsv(this.#host.results.evening),
    );
  }

  printKeys(layout: Layout, to: 'printer' | 'pdf'): void {
    const { table, show } = this.#host.dispatcher;
    const page = keySheetPage(show.game.title, table.actions, layout);
    if (to === 'pdf') this.#saveAs(path.join(this.#host.folders.data, 'Key sheet.pdf'), () => pdfOf(page));
    else
      print(page).catch((failure: Error) =>
        this.#host.later(() => refuse(`Printing failed: ${failure.message}. Try Save as PDF.`)),
      );
  }

  chooseMedia(kind: MediaKind, slot: string): void {
    this.#ask(kind, (chosen) => this.#host.media.assign(kind, slot, chosen));
  }

  openFolder(): void {
    for (const name of ['boards', 'sounds', 'pictures'] as const) this.#ownFolder(name);
    void shell.openPath(this.#host.folders.data);
  }

  #ask(folder: 'boards' | MediaKind, use: (file: string) => void): void {
    const { consoleWindow } = this.#host;
    if (!consoleWindow)
      refuse(`There is no window to choose a file in. Put it in ${this.#ownFolder(folder)}.`);
    void chooseFileToOpen(consoleWindow, this.#ownFolder(folder)).then(
      (file) => file !== undefined && this.#host.later(() => use(file)),
    );
  }

  /** With no window to ask in, the file goes where it would have been suggested. */
  #saveAs(suggested: string, content: () => string | Uint8Array | Promise<Uint8Array>): void {
    const host = this.#host;
    const save = async (): Promise<void> => {
      const file = host.consoleWindow
        ? await chooseFileToSave(host.consoleWindow, suggested)
        : unusedName(suggested);
      if (file === undefined) return;
      const made = await content();
      host.later(() => {
        saveFile(host.folders, file, made);
        host.dispatcher.tell('note', `Saved ${file}.`);
      });
    };
    save().catch((failure: unknown) =>
      host.later(() => refuse(`The file was not saved: ${causeOf(failure)}.`)),
    );
  }

  #ownFolder(name: 'boards' | MediaKind): string {
    const folder = this.#host.folders[name];
    try {
      mkdirSync(folder, { recursive: true });
    } catch {
      // A dialog still opens, elsewhere, which is how a host saves from a failing disk.
    }
    return folder;
  }
}
