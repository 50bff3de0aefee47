import { del, get, set } from 'idb-keyval';
import { makeAutoObservable, observableRef, reaction } from 'mobx';
import type { Document } from '@shared/formats/sheet';
import type { Opened, Saved, ToSave } from '@shared/protocol/editing';
import { store } from '../../link/store';
import { transfer } from '../transfer';
import { Draft } from './draft';

const KEPT = 'unsaved-draft';
const KEEP_AFTER_MS = 250;

interface Kept {
  document: Document;
  savedAt: string | null;
}

export interface Question {
  text: string;
  yes: string;
  proceed(): void;
}

/** The editor's one open file. Unsaved work outlasts a closed page, a crash and a restart, until the host lets it go. */
class Workbench {
  draft: Draft | undefined = undefined;
  message: { text: string; bad?: boolean } | undefined = undefined;
  question: Question | undefined = undefined;

  constructor() {
    makeAutoObservable(this, { draft: observableRef, message: observableRef, question: observableRef });
    void get<Kept>(KEPT)
      .catch(() => undefined)
      .then((kept) => {
        if (kept && !this.draft)
          this.show({
            draft: new Draft(kept.document, kept.savedAt, true),
            message: { text: 'Your unsaved changes are back.' },
          });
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
    await this.#trying(async () => {
      const { document, savedAt, problems } = await transfer<Opened>(`document?${new URLSearchParams(what)}`);
      const text =
        problems.length > 1
          ? `${problems[0]} (And ${problems.length - 1} more: load the file to see them all.)`
          : problems[0];
      this.show({
        draft: new Draft(document, savedAt, false),
        message: text === undefined ? undefined : { text, bad: true },
      });
    });
  }

  close(): void {
    const proceed = (): void => this.show({ draft: undefined });
    if (this.draft?.changed)
      this.show({
        question: { text: `${this.draft.name} has unsaved changes.`, yes: 'Discard them', proceed },
      });
    else proceed();
  }

  async save(thenUse: boolean, replacing = this.draft?.savedAt ?? null): Promise<void> {
    const { draft } = this;
    if (!draft) return;
    const { kind, name, rows } = draft;
    await this.#trying(async () => {
      const saved = await transfer<Saved>(
        'document',
        JSON.stringify({ kind, name, rows, replacing } satisfies ToSave),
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
    (unsaved ? set(KEPT, unsaved) : del(KEPT)).catch(() =>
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
