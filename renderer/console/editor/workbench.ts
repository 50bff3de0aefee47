import type { Document, RowProblem } from '@shared/formats/sheet';
import type { Opened, Saved, ToSave } from '@shared/protocol/editing';
import { del, get, set } from 'idb-keyval';
import { makeAutoObservable, observableRef, reaction } from 'mobx';
import { store } from '../../link/store';
import { transfer, upload } from '../transfer';
import { withBlock } from './cells';
import { Draft } from './draft';

const KEPT = 'unsaved-draft';
const KEEP_AFTER_MS = 250;
export const MEDIA_COLUMN = 'Media';

interface Kept {
  document: Document;
  savedAt: string | null;
  faults?: RowProblem[];
}

export interface Confirmation {
  text: string;
  yes: string;
  proceed(): void;
}

/** The editor's one open file. Unsaved work survives a closed page, a crash or a restart, until the host discards it. */
class Workbench {
  draft: Draft | undefined = undefined;
  message: { text: string; bad?: boolean } | undefined = undefined;
  question: Confirmation | undefined = undefined;
  readonly #restored: Promise<void>;
  #saving = Promise.resolve();

  constructor() {
    makeAutoObservable(this, { draft: observableRef, message: observableRef, question: observableRef });
    this.#restored = get<Kept>(KEPT)
      .catch(() => undefined)
      .then((kept) => {
        if (kept && !this.draft) {
          const draft = new Draft(kept.document, kept.savedAt, true);
          draft.mark(kept.faults ?? []);
          this.show({ draft, message: { text: 'Your unsaved changes are back.' } });
        }
        reaction(
          () => this.unsaved,
          (unsaved) => this.#keep(unsaved),
          { delay: KEEP_AFTER_MS },
        );
      });
  }

  get unsaved(): Kept | undefined {
    return this.draft?.changed ? { document: this.draft.document, savedAt: this.draft.savedAt } : undefined;
  }

  show(changes: Partial<Pick<Workbench, 'draft' | 'message' | 'question'>>): void {
    Object.assign(this, { message: undefined, question: undefined }, changes);
  }

  async open(what: { path: string } | { kind: string }): Promise<void> {
    await this.#restored;
    await this.#lettingGo(() => this.#open(what));
  }

  async #open(what: { path: string } | { kind: string }): Promise<void> {
    await this.#trying(async () => {
      const { document, savedAt, problems, faults } = await transfer<Opened>(
        `document?${new URLSearchParams(what)}`,
      );
      const text =
        problems.length > 1
          ? `${problems[0]} (And ${problems.length - 1} more: load the file to see them all.)`
          : problems[0];
      const draft = new Draft(document, savedAt, false);
      draft.mark(faults);
      this.show({
        draft,
        message: text === undefined ? undefined : { text, bad: true },
      });
    });
  }

  close(): void {
    void this.#lettingGo(() => this.show({ draft: undefined }));
  }

  /** Saves run one at a time, so that a second click knows where the first one saved the file. */
  save(thenUse: boolean, replacing?: string): Promise<void> {
    return (this.#saving = this.#saving.then(() =>
      this.#save(thenUse, replacing ?? this.draft?.savedAt ?? null),
    ));
  }

  /** Copies a picture, a sound or a video beside the open file, and writes its name in a row. */
  async attach(draft: Draft, row: number, file: File): Promise<void> {
    await this.#trying(async () => {
      const cells = draft.rows[row];
      const { name } = await upload<{ name: string }>(
        'question-media',
        file,
        draft.beside ? { beside: draft.beside } : {},
      );
      // Rows may have been added or removed during a long copy.
      const place =
        cells && draft.rows.includes(cells) ? draft.rows.indexOf(cells) : Math.min(row, draft.rows.length);
      draft.change(withBlock(draft.rows, place, draft.columns.indexOf(MEDIA_COLUMN), [[name]]));
      this.show({ message: { text: `Row ${place + 1} has ${file.name}.` } });
    });
  }

  async #lettingGo(next: () => void | Promise<void>): Promise<void> {
    if (!this.draft?.changed) return next();
    this.show({
      question: {
        text: `${this.draft.name} has unsaved changes.`,
        yes: 'Discard them',
        proceed: () => void next(),
      },
    });
  }

  async #save(thenUse: boolean, replacing: string | null): Promise<void> {
    const { draft } = this;
    if (!draft) return;
    const { kind, name, rows, beside } = draft;
    await this.#trying(async () => {
      const problems = draft.unmended();
      const saved: Saved =
        problems.length > 0
          ? { result: 'faulty', problems }
          : await transfer<Saved>(
              'document',
              JSON.stringify({ kind, name, rows, beside, replacing } satisfies ToSave),
            );
      if (saved.result === 'exists')
        return this.show({
          question: {
            text: `Your folder has a file called ${name} already.`,
            yes: 'Replace it',
            proceed: () => void this.save(thenUse, saved.path),
          },
        });
      draft.set({ problems: saved.problems });
      if (saved.result === 'faulty')
        return this.show({ message: { text: 'It was not saved. Mend these first.', bad: true } });
      draft.set({ name: saved.name, savedAt: saved.path, savedRows: rows });
      this.show({
        message: { text: `Saved ${saved.path}.${thenUse ? '' : ' The running show has not changed.'}` },
      });
      if (thenUse) await store.run('file.preview', { path: saved.path });
    });
  }

  async #trying(work: () => Promise<void>): Promise<void> {
    await work().catch(({ message }: Error) => this.show({ message: { text: message, bad: true } }));
  }

  #keep(unsaved: Kept | undefined): void {
    (unsaved ? set(KEPT, { ...unsaved, faults: this.draft?.unmended() }) : del(KEPT)).catch(() =>
      this.show({
        message: {
          text: "Unsaved changes can't be kept through a restart here. Save before you quit.",
          bad: true,
        },
      }),
    );
  }
}

export const workbench = new Workbench();
