import { fileName, type LoadOptions } from '@shared/formats/files';
import type { PreviewView } from '@shared/protocol/preview';
import { refuse } from '@shared/refusal';
import type { FileContext } from './context';
import type { Plan, Wanted } from './jobs/plan';
import { wantedBy } from './loading';
import { consequencesOf, loadAny } from './pack-loading';

const PANEL = 'preview';

interface Open {
  file: string;
  /** Missing until the file has been read. */
  read?: { plan: Plan; view: PreviewView };
  isLoading?: boolean;
}

/** Shows the host what a file holds before it changes anything. What is then loaded is what was shown. */
export class Previews {
  readonly #context: FileContext;
  #open: Open | undefined;
  #cameFrom: string | null = null;

  constructor(context: FileContext) {
    this.#context = context;
  }

  get view(): PreviewView | null {
    if (this.#context.dispatcher.panel !== PANEL) this.#open = undefined;
    return this.#open?.read?.view ?? null;
  }

  /** The page opens at once, and fills once the file is found and read. */
  open(name: string, find: () => Promise<string>, options: LoadOptions): void {
    const { dispatcher, tasks } = this.#context;
    const open: Open = (this.#open = { file: name });
    if (dispatcher.panel !== PANEL) this.#cameFrom = dispatcher.panel;
    dispatcher.panel = PANEL;
    tasks.queue(`Reading ${fileName(name)}…`, async () => {
      try {
        open.file = await find();
        await this.#read(open, wantedBy(this.#context, open.file, options));
      } catch (failure) {
        this.#close(open);
        throw failure;
      }
    });
  }

  reread(options: LoadOptions): void {
    const open = this.#opened;
    this.#context.tasks.queue(`Reading ${fileName(open.file)}…`, () =>
      this.#read(open, { ...wantedBy(this.#context, open.file, options), readings: [] }),
    );
  }

  end(load: boolean): void {
    if (!load) return this.#close(this.#open);
    const open = this.#opened;
    if (open.isLoading) return;
    open.isLoading = true;
    this.#context.tasks.queue(`Loading ${fileName(open.file)}…`, async () => {
      await loadAny(this.#context, open.read?.plan ?? refuse('No file is being previewed.')).finally(
        () => (open.isLoading = false),
      );
      this.#close(open);
    });
  }

  async #read(open: Open, wanted: Wanted): Promise<void> {
    const { plan, view } = await this.#context.run('planAndShow', wanted);
    open.read = {
      plan,
      view: { ...view, consequences: plan.pack ? consequencesOf(this.#context, plan.pack) : [] },
    };
  }

  #close(open: Open | undefined): void {
    const { dispatcher } = this.#context;
    if (open === this.#open && dispatcher.panel === PANEL) dispatcher.panel = this.#cameFrom;
  }

  get #opened(): Open {
    return this.#open ?? refuse('No file is being previewed.');
  }
}
