import { fileName, kindsOf, type LoadOptions, readFile } from '@shared/formats/files';
import { widthOf } from '@shared/formats/sheet';
import { ALL_FORMATS } from '@shared/games';
import type { PreviewView } from '@shared/protocol/preview';
import { refuse } from '@shared/refusal';
import type { FileContext } from './context';
import { carryOut, planLoad } from './loading';
import type { Plan } from './plan';
import { asLastRead, rememberReading } from './readings';

const ROWS_SHOWN = 120;
const PANEL = 'preview';

/** Shows the host what a file holds before it changes anything. What is then loaded is what was shown. */
export class Previews {
  readonly #context: FileContext;
  #open: { file: string; plan: Plan; view: PreviewView } | undefined;
  #cameFrom: string | null = null;

  constructor(context: FileContext) {
    this.#context = context;
  }

  get view(): PreviewView | null {
    if (this.#context.dispatcher.panel !== PANEL) this.#open = undefined;
    return this.#open?.view ?? null;
  }

  open(file: string, options: LoadOptions): void {
    this.#show(file, asLastRead(this.#context, file, options));
  }

  #show(file: string, options: LoadOptions): void {
    const { dispatcher, library } = this.#context;
    const { kind, items, table } = readFile(file, library, ALL_FORMATS, options);
    const sheet = ALL_FORMATS.find((format) => format.kind === kind)?.sheet;
    const rows = sheet ? items.slice(0, ROWS_SHOWN).map((item) => sheet.toRow(item)) : [];
    const plan = planLoad(this.#context, file, options);
    const view = {
      name: fileName(file),
      kind,
      rows,
      options,
      count: items.length,
      columns: sheet?.columns(widthOf(rows)) ?? [],
      reports: plan.reports,
      canLoad: plan.loads.length > 0,
      kinds: kindsOf(ALL_FORMATS),
      table: table ?? null,
    };
    this.#open = { file, plan, view };
    if (dispatcher.panel !== PANEL) this.#cameFrom = dispatcher.panel;
    dispatcher.panel = PANEL;
  }

  reread(options: LoadOptions): void {
    this.#show(this.#opened.file, options);
  }

  end(load: boolean): void {
    if (load) {
      const { file, plan, view } = this.#opened;
      carryOut(this.#context, plan);
      rememberReading(this.#context, file, view.options);
    }
    if (this.#context.dispatcher.panel === PANEL) this.#context.dispatcher.panel = this.#cameFrom;
  }

  get #opened(): { file: string; plan: Plan; view: PreviewView } {
    return this.#open ?? refuse('No file is being previewed.');
  }
}
