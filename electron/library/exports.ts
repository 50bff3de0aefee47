import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { diagnosticsOf } from '@shared/desk/diagnostics';
import type { ExportsPort, PackWanted } from '@shared/desk/services';
import { answersAsCsv } from '@shared/evening/crowd/export';
import { PLAN } from '@shared/evening/plan/plan';
import { logAsCsv, seasonAsCsv, standingsAsCsv, winningsAsCsv } from '@shared/evening/tables/csv';
import { winningsOf } from '@shared/evening/tables/winnings';
import { isPlainName } from '@shared/formats/names';
import { PACK_EXTENSION } from '@shared/formats/pack';
import type { Layout } from '@shared/input/chords';
import { plural } from '@shared/kit/money';
import { type Paper, PAPERS } from '@shared/kit/papers';
import { RESULTS_CARD } from '@shared/protocol/file-refs';
import { DONE, refuse } from '@shared/refusal';
import type { Broadcast } from '../evening/broadcast';
import { systemFacts } from '../faults';
import { DISK } from '../storage/disk';
import { madeIfPossible } from '../storage/folders';
import type { Saver } from '../storage/saver';
import { unusedName } from '../storage/set-aside';
import type { FileContext } from './context';
import type { Desktop } from './desktop';
import { keySheetPage } from './key-sheet-page';
import { toPack } from './pack-loading';
import { paperPage } from './papers';
import { recapOf } from './recap';
import { REPORTS } from './reports';
import { SmallPictures } from './small-pictures';
import type { Tickets } from './tickets';

export interface ExportsNeeds {
  desktop: Desktop;
  tickets: Tickets;
  pictures: SmallPictures;
  views: Pick<Broadcast, 'hostView' | 'stageView'>;
  saver: Pick<Saver, 'saveElsewhere' | 'refreshSpares' | 'confirm'>;
}

/** Makes files from the running show, for the host to take away. The show goes on during dialogs. */
export class Exports implements ExportsPort {
  readonly #context: FileContext;
  readonly #needs: ExportsNeeds;

  constructor(context: FileContext, needs: ExportsNeeds) {
    this.#context = context;
    this.#needs = needs;
  }

  pack(wanted: PackWanted): void {
    const { run, tonight } = this.#context;
    const evening = toPack(this.#context, wanted);
    const leftOut =
      tonight.evening.plan.value.automations.filter(({ state }) => state === 'on').length -
      (evening.books.plan.automations?.length ?? 0);
    this.#saveAs(this.#namedFor('My show', PACK_EXTENSION), async (file) => {
      const [first, ...more] = await run('makePack', file, evening);
      return [
        first &&
          ` It lacks ${first}${more.length > 0 ? ` and ${plural(more.length, 'more file')}` : ''}, which the questions or the running order name.`,
        leftOut > 0 &&
          ` It leaves out ${plural(leftOut, 'automation')} with an address that you did not tick.`,
      ]
        .filter(Boolean)
        .join('');
    });
  }

  gameFile(kind: string): void {
    const { game, state } = this.#context.dispatcher.show;
    const { name, text } = game.files?.save?.(state, kind) ?? refuse(`${game.title} saves no files.`);
    this.#saveContent(name, () => text, madeIfPossible(this.#context.folders.boards));
  }

  log(): void {
    const { show } = this.#context.dispatcher;
    this.#saveContent(REPORTS.log, () => logAsCsv(show));
  }

  standings(): void {
    this.#saveContent(REPORTS.evening, () => standingsAsCsv(this.#context.tonight.evening));
  }

  winnings(): void {
    this.#saveContent(REPORTS.winnings, () => winningsAsCsv(winningsOf(this.#context.tonight.evening)));
  }

  season(): void {
    const { past, evening } = this.#context.tonight;
    this.#saveContent(REPORTS.season, () => seasonAsCsv(past.ofSeason(), evening.season));
  }

  recap(): void {
    // The template gives a String object, which can't cross to a worker as text.
    const page = String(recapOf(this.#context.tonight));
    this.#saveAs(this.#namedFor('Recap', '.html'), (file) => this.#context.run('saveFile', file, page));
  }

  /** Only a page can draw with the show's fonts, so the console sends the picture first. */
  card(): void {
    const sent = path.join(this.#context.folders.incoming, RESULTS_CARD);
    const picture = existsSync(sent) ? DISK.read(sent) : refuse('Click Results card, on the Standings page.');
    this.#saveAs(this.#namedFor('Results', '.png'), (file) => this.#context.run('saveFile', file, picture));
  }

  answers(): void {
    // Suggest an unused name, so that one class's answers don't overwrite another's.
    const name = path.basename(unusedName(path.join(this.#context.folders.data, REPORTS.crowd)));
    this.#saveContent(name, () => answersAsCsv(this.#context.tonight));
  }

  diagnostics(): void {
    const { hostView, stageView } = this.#needs.views;
    this.#saveContent('Diagnostics.json', () =>
      JSON.stringify(diagnosticsOf(hostView, stageView, systemFacts()), null, 2),
    );
  }

  keys(layout: Layout, to: 'printer' | 'pdf'): void {
    const { show, table } = this.#context.dispatcher;
    this.#print('Key sheet', Promise.resolve(keySheetPage(show.game.title, table.actions, layout)), to);
  }

  paper(paper: Paper, to: 'printer' | 'pdf'): void {
    const { server } = this.#needs.views.hostView;
    const address = server.lan || server.publicUrl ? server.forGuests : undefined;
    this.#print(PAPERS[paper], paperPage(paper, this.#context.tonight, this.#needs.pictures, address), to);
  }

  /** With no window to ask in, it goes to the user's home. */
  everything(): void {
    const { desktop, saver } = this.#needs;
    const chosen = Promise.all([
      desktop.canAsk() ? desktop.chooseFolder() : homedir(),
      saver.refreshSpares(),
    ]);
    this.#context.tasks.afterDialog(
      chosen.then(([parent]) => parent),
      (parent) =>
        this.#context.dispatcher.tell(
          'note',
          `Everything is saved in ${saver.saveElsewhere(parent)}. To go on from it after a restart, start with --data-dir, or copy it over your folder.`,
        ),
    );
  }

  #print(name: string, page: Promise<string>, to: 'printer' | 'pdf'): void {
    const { desktop } = this.#needs;
    if (to === 'pdf') return this.#saveContent(`${name}.pdf`, async () => desktop.pdfOf(await page));
    const whyNot = page
      .then((html) => desktop.print(html))
      .then(
        () => undefined,
        ({ message }: Error) => message,
      );
    this.#context.tasks.afterDialog(whyNot, (why) => refuse(`Printing failed: ${why}. Try Save as PDF.`));
  }

  /** A file in the user's folder that has the evening's title, if it has one that a file can have. */
  #namedFor(otherwise: string, ending: string): string {
    const { title } = this.#context.tonight.evening.plan.value;
    const isOwn = title !== PLAN.fields.shape.title.parse(undefined) && isPlainName(title);
    return path.join(this.#context.folders.data, (isOwn ? title : otherwise) + ending);
  }

  #saveContent(
    name: string,
    content: () => string | Promise<string | Uint8Array>,
    folder = this.#context.folders.data,
  ): void {
    this.#saveAs(path.join(folder, name), async (file) =>
      this.#context.run('saveFile', file, await content()),
    );
  }

  /** With no window to ask in, the file goes where it would have been suggested. A browser gets a download of it too. */
  #saveAs(suggested: string, write: (file: string) => Promise<string | void>): void {
    const { tasks } = this.#context;
    const { desktop, tickets, saver } = this.#needs;
    const { forBrowser } = tasks;
    const save = (file: string): void =>
      tasks.begin(`Saving ${path.basename(file)}…`, async () => {
        const afterword = (await write(file)) ?? '';
        await saver.confirm(file);
        this.#context.dispatcher.tell('note', `Saved ${file}.${afterword}`);
        return forBrowser ? { ok: true, download: tickets.issueDownload(file) } : DONE;
      });
    if (forBrowser || !desktop.canAsk()) save(unusedName(suggested));
    else tasks.afterDialog(desktop.chooseToSave(suggested), save);
  }
}
