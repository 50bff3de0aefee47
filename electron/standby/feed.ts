import path from 'node:path';
import { uniq } from 'es-toolkit';
import type { WebSocket } from 'ws';
import type { Archive } from '@shared/evening/archive';
import type { Tonight } from '@shared/evening/tonight';
import { Memo } from '@shared/memo';
import { ROLES } from '@shared/protocol/roles';
import type { Partner } from '@shared/protocol/standby';
import type { Broadcast, Viewer } from '../evening/broadcast';
import { Connection } from '../server/connection';
import { parseAs } from '../storage/json';
import type { Journal } from '../storage/stored';
import type { Saver } from '../storage/saver';
import { listFiles, seasonOfJournal, slashed } from './listing';
import { type Batch, type Facts, type Listed, PULSE_MS, receiptSchema, type ToStandby } from './messages';

/** Changes are gathered for this long, so that the stage draws first and a burst of changes becomes one batch. */
const GATHER_MS = 50;
/** The files are rescanned after this many pulses, in case the host has changed them outside the app. */
const PULSES_BETWEEN_LOOKS = 5;
const GIVE_UP_MS = 60_000;
/** The limit is large because pictures queue behind the first batch, which holds the whole evening. */
const MOST_BUFFERED = 256 * 1024 * 1024;

export interface FeedNeeds {
  saver: Saver;
  tonight: Tonight;
  archive: Archive;
  broadcast: Broadcast;
  /** The seasons that the standby already holds, in whole or in part. */
  seasons: string[];
  facts(): Facts;
  /** Called whenever the standby answers. */
  heard(from: Partner): void;
}

/**
 * Keeps one standby up to date for as long as its socket lasts.
 * Only one batch is in flight at a time, so a slow standby gets fewer, larger batches, and nothing piles up here.
 */
export class Feed {
  /** How many of the listed files the standby has yet to fetch. */
  missingFiles = 0;

  readonly #needs: FeedNeeds;
  readonly #socket: WebSocket;
  readonly #connection: Connection<ToStandby>;
  readonly #viewers: Viewer[];
  /** How much of each journal has been sent. */
  readonly #sent = new WeakMap<Journal, { lines: number; bytes: number }>();
  /** The journals that have grown since the last batch. They are held here because they may have been closed since. */
  readonly #grown = new Set<Journal>();
  /** The seasons to send. None is ever removed, or the standby would lose its last evening as soon as a new season began. */
  readonly #seasons: Set<string>;
  readonly #looks = new Memo<void>();
  readonly #pulse: NodeJS.Timeout;
  #isGathering = false;
  /** The batch that awaits its receipt. */
  #awaited: { since: number; hasNews: boolean } | undefined;
  #hasHadReceipt = false;
  #listed: Listed[] | undefined;
  #told = { facts: '', listing: '' };
  /**
   * `owed` counts the changes to the plan since the files were last scanned.
   * `isNews` is true until that scan has been sent.
   */
  #look = { isRunning: false, owed: 0, isNews: false };

  constructor(socket: WebSocket, needs: FeedNeeds) {
    this.#needs = needs;
    this.#socket = socket;
    this.#seasons = new Set(needs.seasons);
    this.#connection = new Connection(socket, MOST_BUFFERED);
    this.#viewers = (['audience', ...ROLES] as const).map((role) => ({
      role,
      send: (message) => this.#connection.sendSoon({ type: 'picture', role, message }),
    }));
    let pulses = 0;
    this.#pulse = setInterval(() => {
      if (this.behindMs > GIVE_UP_MS) this.end();
      else if (++pulses % PULSES_BETWEEN_LOOKS === 0) void this.#lookAtFiles();
      this.#sendSoon();
    }, PULSE_MS).unref();

    socket.on('message', (data: Buffer) => this.#takeReceipt(data.toString()));
    socket.on('error', () => {}).on('close', () => this.end());
    needs.saver.onLines = (journal) => {
      this.#grown.add(journal);
      this.#sendSoon();
    };
    needs.saver.onFile = () => this.#noteNewFiles();
    for (const viewer of this.#viewers) needs.broadcast.join(viewer);
    this.follow();
    this.#sendSoon();
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  /** How long the latest batch has gone unanswered. */
  get behindMs(): number {
    return this.#awaited ? performance.now() - this.#awaited.since : 0;
  }

  get hasEvening(): boolean {
    return this.#hasHadReceipt && this.#told.listing !== '';
  }

  /** Everything that has happened here, up to this moment, is on the standby's disk. */
  get isConfirmed(): boolean {
    const isOwing =
      this.#grown.size > 0 ||
      JSON.stringify(this.#needs.facts()) !== this.#told.facts ||
      this.#awaited?.hasNews ||
      this.#look.owed > 0 ||
      this.#look.isNews;
    return this.isOpen && this.hasEvening && !isOwing && this.missingFiles === 0;
  }

  offers(file: string): boolean {
    return this.#listed?.some((each) => each.file === file) ?? false;
  }

  /** Call it after each change. A new plan or show may have brought files with it. */
  follow(): void {
    const { tonight } = this.#needs;
    this.#looks.of(
      [tonight.realEvening.plan.value, tonight.show, tonight.home.rowOf(tonight.showName).material],
      () => this.#noteNewFiles(),
    );
  }

  end(): void {
    if (this.#viewers.length === 0) return;
    for (const viewer of this.#viewers.splice(0)) this.#needs.broadcast.leave(viewer);
    this.#needs.saver.onLines = this.#needs.saver.onFile = undefined;
    clearInterval(this.#pulse);
    this.#socket.terminate();
  }

  #seasonsNow(): string[] {
    const { tonight } = this.#needs;
    this.#seasons.add(tonight.realEvening.season.id);
    if (!tonight.isRehearsal) this.#seasons.add(tonight.home.season.id);
    return [...this.#seasons];
  }

  #noteNewFiles(): void {
    this.#look.owed++;
    void this.#lookAtFiles();
  }

  async #lookAtFiles(): Promise<void> {
    const { archive, saver } = this.#needs;
    const look = this.#look;
    if (look.isRunning) return;
    look.isRunning = true;
    const { owed } = look;
    const seasons = this.#seasonsNow();
    const evenings = seasons.flatMap((season) => archive.ids(season));
    this.#listed = await listFiles(saver.folder, seasons, evenings);
    Object.assign(look, { isRunning: false, owed: look.owed - owed, isNews: true });
    this.#sendSoon();
    if (look.owed > 0 && this.isOpen) await this.#lookAtFiles();
  }

  #sendSoon(): void {
    if (this.#awaited || this.#isGathering || !this.isOpen) return;
    this.#isGathering = true;
    setTimeout(() => {
      this.#isGathering = false;
      const batch = this.#nextBatch();
      const hasNews = batch.lines.length > 0 || batch.facts !== undefined || batch.listing !== undefined;
      this.#awaited = { since: performance.now(), hasNews };
      this.#connection.send(batch);
    }, GATHER_MS);
  }

  #nextBatch(): Batch {
    const { saver } = this.#needs;
    const nameOf = ({ file }: Journal): string => slashed(path.relative(saver.folder, file));
    // Other seasons may be in memory too. The standby must get a season whole, or not at all.
    const seasons = this.#seasonsNow();
    const journals = uniq([...this.#grown, ...saver.journals]).filter((journal) =>
      seasons.includes(seasonOfJournal(nameOf(journal))),
    );
    this.#grown.clear();
    const lines = journals.flatMap((journal) => {
      const sent = this.#sent.get(journal);
      if (sent?.lines === journal.length) return [];
      const [from, text] = sent ? [sent.bytes, journal.linesAfter(sent.lines)] : [0, journal.content()];
      this.#sent.set(journal, { lines: journal.length, bytes: from + Buffer.byteLength(text) });
      return { file: nameOf(journal), from, text };
    });

    const open = journals.map(nameOf);
    const listing =
      this.#listed && this.#look.isNews
        ? this.#ifNew('listing', { files: this.#listed.filter(({ file }) => !open.includes(file)), open })
        : undefined;
    this.#look.isNews = false;
    return { type: 'batch', lines, facts: this.#ifNew('facts', this.#needs.facts()), listing };
  }

  #ifNew<T>(part: 'facts' | 'listing', value: T): T | undefined {
    const before = this.#told[part];
    this.#told[part] = JSON.stringify(value);
    return this.#told[part] === before ? undefined : value;
  }

  #takeReceipt(text: string): void {
    const receipt = parseAs(receiptSchema, text);
    if (!receipt) return this.end();
    [this.#awaited, this.#hasHadReceipt, this.missingFiles] = [undefined, true, receipt.missingFiles];
    // While the standby is fetching files, keep sending batches, so that each receipt reports how many are left.
    if (this.#grown.size > 0 || this.#look.isNews || this.missingFiles > 0) this.#sendSoon();
    this.#needs.heard(receipt.from);
  }
}
