import { itemIn } from '@shared/evening/order/progress';
import { fileName, type LoadOptions } from '@shared/formats/files';
import type { FileRead, PreviewView } from '@shared/protocol/preview';
import { refuse } from '@shared/refusal';
import type { FileContext } from './context';
import type { Plan, FileToRead } from './jobs/plan';
import { usualUse, wantedBy } from './loading';
import { consequencesOf, loadAny } from './pack-loading';

const PANEL = 'preview';

interface Open {
  file: string;
  /** The id of the item that it is for, or null for the whole evening. */
  item: string | null;
  /** Missing until the file has been read. */
  read?: { plan: Plan; view: FileRead };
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
    const { read, item = null } = this.#open ?? {};
    if (!read) return null;
    const { pack } = read.plan;
    return {
      ...read.view,
      item,
      fitsShow: this.#fitsShow(read.plan, item),
      consequences: pack ? consequencesOf(pack.manifest) : [],
    };
  }

  /** The page opens at once, and fills once the file is found and read. */
  open(name: string, find: () => Promise<string>, options: LoadOptions, item?: string | null): void {
    const { dispatcher, tasks } = this.#context;
    const open: Open = (this.#open = {
      file: name,
      item: item === undefined ? usualUse(this.#context).item : item,
    });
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

  /** The item's game reads it afresh, since games take different things from one file. */
  useFor(item: string | null): void {
    const open = this.#opened;
    this.#context.tasks.queue(`Reading ${fileName(open.file)}…`, () =>
      this.#read(open, wantedBy(this.#context, open.file, open.read?.view.options ?? {}), item),
    );
  }

  /** With `now` false, the file is only added to the plan. */
  end(load: boolean, now: boolean): void {
    if (!load) return this.#close(this.#open);
    const open = this.#opened;
    if (open.isLoading) return;
    open.isLoading = true;
    this.#context.tasks.queue(`Loading ${fileName(open.file)}…`, async () => {
      const { plan } = open.read ?? refuse('No file is being previewed.');
      const fits = this.#fitsShow(plan, open.item);
      await loadAny(this.#context, plan, { item: open.item, now: now && fits }).finally(
        () => (open.isLoading = false),
      );
      this.#close(open);
    });
  }

  #fitsShow({ game, pack }: Plan, item: string | null): boolean {
    const { tonight } = this.#context;
    return !pack && game === tonight.show.game.id && (item === null || item === tonight.item?.id);
  }

  async #read(open: Open, wanted: FileToRead, id = open.item): Promise<void> {
    const item = id === null ? undefined : itemIn(this.#context.tonight.evening, id);
    if (item && item.kind !== 'game') refuse('Only a game has files.');
    const read = await this.#context.run(
      'planAndShow',
      { ...wanted, game: item?.game ?? wanted.game },
      !item,
    );
    Object.assign(open, { read, item: id });
  }

  #close(open: Open | undefined): void {
    const { dispatcher } = this.#context;
    if (open === this.#open && dispatcher.panel === PANEL) dispatcher.panel = this.#cameFrom;
  }

  get #opened(): Open {
    return this.#open ?? refuse('No file is being previewed.');
  }
}
