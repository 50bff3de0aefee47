import type { Stage } from '@shared/evening/crowd/stage';
import type { CrowdOrder, CrowdPort } from '@shared/desk/services';
import type { GameEvent } from '@shared/engine/events';
import type { CrowdOnAir, CrowdReport } from '@shared/protocol/crowd';
import { LINK_OFF } from '@shared/protocol/link-state';
import { refuse } from '@shared/refusal';
import { Tasks } from '../evening/tasks';
import { CrowdLog } from '../storage/crowd-log';
import type { CrowdReply, CrowdRequest, CrowdThread, FromCrowd, Setting, ToCrowd } from './messages';

const NOBODY: CrowdOnAir = {
  count: 0,
  answered: null,
  asking: null,
  forChat: '',
  tally: null,
  leaders: [],
  teams: [],
  newest: [],
};
const RESTART_MS = 1000;

export interface CrowdLinkNeeds {
  log: CrowdLog;
  startThread(): CrowdThread;
  setting(): Omit<Setting, 'search'> & { isListed: boolean };
  stage(events: readonly GameEvent[]): Stage;
  now(): number;
  tasks: Pick<Tasks, 'begin'>;
  /** Tells the screens. */
  publish(): void;
}

/** The show's end of the crowd's thread, which starts only once there is a use for it. */
export class CrowdLink implements CrowdPort {
  onAir = NOBODY;
  report: CrowdReport = { phones: 0, waiting: 0, top: [], rows: [], matches: 0, chat: LINK_OFF };
  search = '';
  readonly #needs: CrowdLinkNeeds;
  readonly #waiting = new Map<number, (reply: CrowdReply) => void>();
  #thread: CrowdThread | undefined;
  #faultAt = -Infinity;
  #sent: Record<string, string> = {};
  #serial = 0;
  #generation = 0;

  constructor(needs: CrowdLinkNeeds) {
    this.#needs = needs;
  }

  /** Called after each change of the show. */
  follow(events: readonly GameEvent[] = [], isWanted = false): void {
    const { isListed, ...setting } = this.#needs.setting();
    const { rules } = setting;
    if (!this.#thread && (isWanted || rules.open || rules.channel !== '' || this.#needs.log.lines.length > 0))
      this.#start();
    if (!isListed) this.search = '';
    if (!this.#thread) return;
    this.#sendIfChanged({ type: 'setting', setting: { ...setting, search: isListed ? this.search : null } });
    const stage = this.#needs.stage(events);
    this.#sendIfChanged({ type: 'stage', stage, now: this.#needs.now() }, stage);
  }

  ask(request: CrowdRequest): Promise<CrowdReply> {
    if (!this.#thread) this.follow([], true);
    const serial = ++this.#serial;
    return new Promise((resolve) => {
      if (!this.#thread) return resolve({ status: 503, error: 'The crowd is starting again.' });
      this.#waiting.set(serial, resolve);
      this.#thread.postMessage({ type: 'ask', serial, request });
    });
  }

  /** Refuses as the crowd does. */
  async get(request: CrowdRequest): Promise<unknown> {
    const reply = await this.ask(request);
    return reply.status === 200 ? reply.value : refuse(reply.error);
  }

  tell(order: CrowdOrder, done: (result: unknown) => void = () => {}): void {
    this.#needs.tasks.begin(null, async () => {
      done(await this.get(order));
    });
  }

  clear(): () => void {
    const old = this.#replace([]);
    return () => {
      if (this.onAir.count > 0) refuse('Others have joined since, so the old crowd stays at home.');
      this.#replace(old);
    };
  }

  #replace(lines: readonly string[]): string[] {
    const old = this.#needs.log.replace(lines);
    this.onAir = NOBODY;
    this.#load();
    return old;
  }

  #load(): void {
    this.#sent = {};
    this.#thread?.postMessage({ type: 'load', generation: ++this.#generation, lines: this.#needs.log.lines });
  }

  #start(): void {
    if (performance.now() - this.#faultAt < RESTART_MS) return;
    this.#thread = this.#needs.startThread();
    this.#thread.on('message', (message) => this.#receive(message));
    // All that was accepted is in the log, so another thread can go on from it.
    this.#thread.on('error', (fault) => {
      console.error(fault);
      this.#thread = undefined;
      this.#faultAt = performance.now();
      for (const resolve of this.#waiting.values())
        resolve({ status: 503, error: 'The crowd is starting again.' });
      this.#waiting.clear();
      setTimeout(() => this.#needs.publish(), RESTART_MS + 1);
    });
    this.#load();
  }

  #sendIfChanged(message: ToCrowd, gist: object = message): void {
    const text = JSON.stringify(gist);
    if (text !== this.#sent[message.type]) this.#thread?.postMessage(message);
    this.#sent[message.type] = text;
  }

  #receive(message: FromCrowd): void {
    if (message.type === 'save') {
      if (message.generation === this.#generation) this.#needs.log.add(message.line);
      this.#thread?.postMessage({ type: 'saved' });
    } else if (message.type === 'news') {
      ({ onAir: this.onAir, report: this.report } = message);
      this.#needs.publish();
    } else {
      this.#waiting.get(message.serial)?.(message.reply);
      this.#waiting.delete(message.serial);
    }
  }
}
