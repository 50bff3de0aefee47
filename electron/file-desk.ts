import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { FileReport, Library, ListedFile, LoadOptions } from '@shared/formats/files';
import { describeProblem } from '@shared/formats/problems';
import { plural } from '@shared/money';
import type { Desk } from '@shared/show/desk';
import { refuse } from '@shared/show/refusal';
import { causeOf } from './storage/failures';
import type { Folders } from './storage/folders';
import { diskLibrary } from './storage/library';
import { listFiles } from './storage/show-files';

function problemsIn(reports: FileReport[], severity: 'error' | 'warning'): string[] {
  return reports.flatMap(({ name, problems }) =>
    problems.filter((each) => each.severity === severity).map((each) => describeProblem(name, each)),
  );
}

/** Moves a game's files between the disk and the running show, and tells the operator how it went. */
export class FileDesk {
  readonly library: Library;
  listed: ListedFile[] = [];
  reports: FileReport[] = [];
  readonly #folders: Folders;
  readonly #setSound: (on: boolean) => void;

  constructor(folders: Folders, setSound: (on: boolean) => void) {
    this.library = diskLibrary(folders.shippedData);
    this.#folders = folders;
    this.#setSound = setSound;
  }

  list(desk: Desk): void {
    this.listed = listFiles(this.#folders, this.library, desk.show.game.formats);
  }

  /** A path from outside is taken only if the chooser offers it, so that a remote host can't read the whole disk. */
  loadListed(desk: Desk, file: string, options: LoadOptions): void {
    this.list(desk);
    const found = this.listed.find(
      (each) => each.path === file || each.name.toLowerCase() === file.toLowerCase(),
    );
    this.load(desk, found?.path ?? refuse(`${file} is neither in your folder nor a shipped file.`), options);
  }

  /** Refuses, with nothing changed, unless the file and all that it brings with it can be read. */
  load(desk: Desk, file: string, options: LoadOptions = {}): void {
    const { reports, call, sound } = desk.show.game.loadFile(file, this.library, options);
    this.reports = reports;
    if (!call) refuse(`${problemsIn(reports, 'error')[0]} Nothing was loaded.`);
    const outcome = desk.run(call);
    if (!outcome.ok) {
      this.reports = [];
      refuse(outcome.error);
    }
    if (sound !== undefined) this.#setSound(sound);

    const warnings = problemsIn(reports, 'warning');
    const names = reports.map(({ name }) => name).join(', ');
    desk.tell(
      'note',
      warnings.length > 0
        ? `Loaded with ${plural(warnings.length, 'warning')}. ${warnings[0]}`
        : `Loaded ${names}.`,
    );
  }

  save(desk: Desk, file: string, text: string): void {
    try {
      writeFileAtomic.sync(file, text);
    } catch (failure) {
      refuse(`${path.basename(file)} was not saved: ${causeOf(failure)}.`);
    }
    desk.tell('note', `Saved ${file}.`);
  }
}
