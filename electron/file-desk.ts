import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { shell, type BrowserWindow } from 'electron';
import writeFileAtomic from 'write-file-atomic';
import type { FileReport, Library, ListedFile, LoadOptions } from '@shared/formats/files';
import { describeProblem } from '@shared/formats/problems';
import { plural } from '@shared/money';
import type { Layout } from '@shared/show/chords';
import type { Desk } from '@shared/show/desk';
import { logAsCsv } from '@shared/show/log-export';
import type { MediaKind } from '@shared/show/media';
import { attempt, refuse } from '@shared/show/refusal';
import type { FilesPort, SettingsPort } from '@shared/show/shell';
import { causeOf } from './storage/failures';
import type { Folders } from './storage/folders';
import type { MediaLibrary } from './storage/media-library';
import type { QuestionStore } from './storage/question-store';
import { listFiles, unusedName } from './storage/show-files';
import { chooseFileToOpen, chooseFileToSave } from './windows/dialogs';
import { keySheetPage, pdfOf, print } from './windows/printing';

export interface FileDeskHost {
  readonly desk: Desk;
  readonly folders: Folders;
  readonly library: Library;
  readonly settings: SettingsPort;
  readonly media: MediaLibrary;
  readonly questions: QuestionStore;
  readonly consoleWindow: BrowserWindow | undefined;
  /** Acts on the show after a wait, such as for a dialog, and shows the operator any refusal. */
  later(action: () => void): void;
}

function problemsIn(reports: FileReport[], severity: 'error' | 'warning'): string[] {
  return reports.flatMap(({ name, problems }) =>
    problems.filter((each) => each.severity === severity).map((each) => describeProblem(name, each)),
  );
}

/** Moves files between the disk and the running show, and tells the operator how it went. The show goes on during dialogs. */
export class FileDesk implements FilesPort {
  listed: ListedFile[] = [];
  reports: FileReport[] = [];
  readonly #host: FileDeskHost;

  constructor(host: FileDeskHost) {
    this.#host = host;
  }

  list(): void {
    const { folders, library, desk } = this.#host;
    this.listed = listFiles(folders, library, desk.show.game.formats);
  }

  /** A path from outside is taken only if the chooser offers it, so that a remote host can't read the whole disk. */
  load(file: string | undefined, options: LoadOptions): void {
    if (file === undefined) return this.#ask('boards', (chosen) => this.#load(chosen, options));
    this.list();
    const found = this.listed.find(
      (each) => each.path === file || each.name.toLowerCase() === file.toLowerCase(),
    );
    this.#load(found?.path ?? refuse(`${file} is neither in your folder nor a shipped file.`), options);
  }

  /** A bad file doesn't stop the start, nor does a later good one hide its message. */
  loadAtStart(files: string[]): void {
    const { desk, library, settings } = this.#host;
    const already = settings.value.loadedAtStart;
    const errors = files.flatMap((file) => {
      const { call } = desk.show.game.loadFile(file, library, {});
      const digest = createHash('sha256')
        .update(JSON.stringify(call ?? null))
        .digest('hex');
      // The same command line after a crash must not reset a board that is in play.
      if (already.includes(digest)) return [];
      const outcome = attempt(() => this.#load(file, {}));
      if (outcome.ok) settings.update({ loadedAtStart: [...settings.value.loadedAtStart, digest] });
      return outcome.ok ? [] : outcome.error;
    });
    for (const error of errors) console.error(error);
    if (errors.length > 0) desk.tell('refusal', errors.join(' '));
  }

  save(kind: string): void {
    const { game, state } = this.#host.desk.show;
    const { name, text } = game.saveFile(state, kind);
    this.#saveAs(path.join(this.#ownFolder('boards'), name), () => text);
  }

  exportLog(): void {
    const { show } = this.#host.desk;
    this.#saveAs(path.join(this.#host.folders.data, 'Show log.csv'), () => logAsCsv(show));
  }

  printKeys(layout: Layout, to: 'printer' | 'pdf'): void {
    const { table, show } = this.#host.desk;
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

  /** Refuses, with nothing changed, unless the file and all that it brings with it can be read. */
  #load(file: string, options: LoadOptions): void {
    const { desk, library, settings } = this.#host;
    const { reports, call, sound, banks = [] } = desk.show.game.loadFile(file, library, options);
    this.reports = reports;
    if (!call) refuse(`${problemsIn(reports, 'error')[0]} Nothing was loaded.`);
    for (const bank of banks) this.#host.questions.add(bank);
    const outcome = desk.run(call);
    if (!outcome.ok) {
      this.reports = [];
      refuse(outcome.error);
    }
    if (sound !== undefined) settings.setSound(sound);

    const warnings = problemsIn(reports, 'warning');
    const names = reports.map(({ name }) => name).join(', ');
    desk.tell(
      'note',
      warnings.length > 0
        ? `Loaded with ${plural(warnings.length, 'warning')}. ${warnings[0]}`
        : `Loaded ${names}.`,
    );
  }

  #ask(folder: 'boards' | MediaKind, use: (file: string) => void): void {
    if (!this.#host.consoleWindow)
      refuse(`There is no window to choose a file in. Put it in ${this.#ownFolder(folder)}.`);
    void chooseFileToOpen(this.#host.consoleWindow, this.#ownFolder(folder)).then(
      (file) => file !== undefined && this.#host.later(() => use(file)),
    );
  }

  #saveAs(suggested: string, content: () => string | Promise<Buffer>): void {
    const save = async (): Promise<void> => {
      const { consoleWindow } = this.#host;
      const file = consoleWindow ? await chooseFileToSave(consoleWindow, suggested) : unusedName(suggested);
      if (file === undefined) return;
      await writeFileAtomic(file, await content());
      this.#host.later(() => this.#host.desk.tell('note', `Saved ${file}.`));
    };
    save().catch((failure: unknown) =>
      this.#host.later(() => refuse(`The file was not saved: ${causeOf(failure)}.`)),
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
