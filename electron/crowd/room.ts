import { Crowd } from '@shared/evening/crowd/crowd';
import { entrySchema, type Member } from '@shared/evening/crowd/ledger';
import { answersAsCsv, crowdOnAir, reportOn } from '@shared/evening/crowd/views';
import type { CrowdOrder } from '@shared/desk/services';
import { inCrowd } from '@shared/kit/common-words';
import { setLocale } from '@shared/kit/locale';
import { LIMITS } from '@shared/limits';
import type { CrowdOnAir } from '@shared/protocol/crowd';
import { GUEST_TOO_FAST, RateLimit } from '@shared/protocol/rate-limit';
import { attempt, Refusal } from '@shared/refusal';
import type { MessagePort } from 'node:worker_threads';
import { z } from 'zod';
import { parseAs } from '../storage/json';
import { newToken } from '../storage/settings-store';
import { Guests } from './guests';
import type { CrowdReply, CrowdRequest, FromCrowd, Setting, ToCrowd } from './messages';
import { TwitchChat } from './twitch';

/** Answers that come within this time share one write to the disk. */
const BATCH_MS = 60;
/** How often the screens hear of answers and newcomers. A question's tally is told at once. */
const NEWS_MS = 400;

class Busy extends Refusal {}

/** The crowd's thread: it has the people, their phones and chat, and tells the show only the sum of it. */
export class Room {
  #crowd = new Crowd();
  #setting: Setting | undefined;
  #generation = 0;
  /** How far main's clock is ahead of this thread's. */
  #mainsLead = 0;
  readonly #port: MessagePort;
  readonly #guests: Guests;
  readonly #chat: TwitchChat;
  readonly #joins = new RateLimit(LIMITS.crowdJoinsPerSecond);
  readonly #rates = new WeakMap<Member, RateLimit>();
  /** Who waits to hear that each batch is on the disk. The last list is of the batch that hasn't gone yet. */
  readonly #batches: (() => void)[][] = [[]];
  #batchTimer: NodeJS.Timeout | undefined;
  #told = { version: -1, scoring: -1, news: '' };
  #onAir: { crowd: Crowd; version: number; view: CrowdOnAir } | undefined;

  /** It serves for as long as the port is open. */
  static serve(port: MessagePort): Room {
    return new Room(port);
  }

  private constructor(port: MessagePort) {
    this.#port = port;
    this.#guests = new Guests({
      crowd: () => this.#crowd,
      title: () => this.#setting?.title ?? '',
      mainTime: () => performance.now() + this.#mainsLead,
      join: (token, wanted) => this.#attempt(() => void this.#join(token, wanted)),
      answer: (token, choice, poll) => this.#answer(token, choice, poll),
    });
    this.#chat = new TwitchChat((line) => {
      if (line.type === 'ban') this.#crowd.door.ban(line.id);
      else attempt(() => this.#crowd.answerFromChat(line, line.choice, Date.now()));
      void this.#saved();
    });
    const timer = setInterval(() => this.#tellNews(), NEWS_MS);
    port.on('message', (message: ToCrowd) => this.#receive(message));
    port.on('close', () => {
      clearInterval(timer);
      this.#guests.close();
      this.#chat.close();
    });
  }

  #post(message: FromCrowd): void {
    this.#port.postMessage(message);
  }

  #receive(message: ToCrowd): void {
    if (message.type === 'saved') return this.#batches.shift()?.forEach((resolve) => resolve());
    if (message.type === 'ask')
      return void this.#serve(message.request).then((reply) =>
        this.#post({ type: 'reply', serial: message.serial, reply }),
      );

    if (message.type === 'load') {
      this.#generation = message.generation;
      this.#crowd = new Crowd(message.lines.flatMap((line) => parseAs(z.array(entrySchema), line) ?? []));
      this.#told.news = '';
      return;
    }
    if (message.type === 'stage') {
      this.#mainsLead = message.now - performance.now();
      this.#crowd.follow(message.stage, Date.now());
    } else this.#adopt(message.setting);
    this.#guests.refresh();
    if (message.type === 'setting' || message.stage.poll?.kind === 'question') this.#tellNews(true);
    void this.#saved();
  }

  #adopt(setting: Setting): void {
    const { rules, look, lan } = (this.#setting = setting);
    this.#crowd.rules = rules;
    setLocale(look.locale);
    this.#guests.wear(look);
    this.#guests.listen(lan);
    this.#chat.tuneTo(rules.chatAddress, rules.channel);
  }

  async #serve(request: CrowdRequest): Promise<CrowdReply> {
    const crowd = this.#crowd;
    switch (request.type) {
      case 'summary':
        return { status: 200, value: { open: crowd.rules.open, ...this.#viewOnAir() } };
      case 'port':
        return { status: 200, value: await this.#guests.port };
      case 'csv':
        return { status: 200, value: answersAsCsv(crowd) };
      case 'join':
        return this.#attempt(() => this.#join(newToken(), request).key);
      case 'answer':
        return this.#answer(request.token, request.choice);
      default: {
        const reply = await this.#attempt(() => this.#obey(request));
        this.#guests.refresh();
        this.#tellNews(true);
        return reply;
      }
    }
  }

  #obey(order: CrowdOrder): unknown {
    const crowd = this.#crowd;
    if (order.type === 'countSince') return crowd.countSince(order.since, Date.now());
    if (order.type === 'enlist') return crowd.enlist(order.people);
    if (order.type === 'approve') return crowd.door.approve(order.id);
    if (order.type === 'move') return crowd.door.move(order.id, order.team);
    return order.type === 'rename'
      ? crowd.door.rename(order.id, order.name)
      : crowd.door[order.type](order.id);
  }

  #join(token: string, wanted: { name: string; team?: string | null }): Member {
    return this.#crowd.door.join(token, wanted, () => {
      if (!this.#joins.allows(performance.now()))
        throw new Busy(inCrowd('busy', { count: LIMITS.crowdJoinsPerSecond }));
    });
  }

  async #answer(token: string, choice: number, poll?: number): Promise<CrowdReply> {
    const crowd = this.#crowd;
    const member = crowd.ledger.holderOf(token);
    if (!member || member.gone)
      return { status: 401, error: 'Send the token that joining gave, as "Authorization: Bearer TOKEN".' };
    const rate = this.#rates.get(member) ?? new RateLimit(LIMITS.crowdMessagesPerSecond);
    this.#rates.set(member, rate);
    if (!rate.allows(performance.now())) return { status: 429, error: GUEST_TOO_FAST };
    const { length = Infinity } = crowd.open?.choices ?? {};
    if (choice > length) return { status: 400, error: `There are only ${length} choices.` };
    const reply = await this.#attempt(() => crowd.answer(member, choice, Date.now(), poll));
    this.#guests.refresh(token);
    return reply;
  }

  /** Nobody hears yes until it is on the disk. */
  async #attempt(change: () => unknown): Promise<CrowdReply> {
    try {
      const value = change();
      await this.#saved();
      return { status: 200, value };
    } catch (fault) {
      if (fault instanceof Refusal)
        return { status: fault instanceof Busy ? 429 : 409, error: fault.message };
      throw fault;
    }
  }

  #saved(): Promise<void> {
    if (this.#crowd.unsaved.length === 0) return Promise.resolve();
    if (!this.#batchTimer) this.#batchTimer = setTimeout(() => this.#sendBatch(), BATCH_MS);
    return new Promise((resolve) => this.#batches.at(-1)?.push(resolve));
  }

  #sendBatch(): void {
    this.#batchTimer = undefined;
    this.#batches.push([]);
    this.#post({
      type: 'save',
      generation: this.#generation,
      line: JSON.stringify(this.#crowd.unsaved.splice(0)),
    });
  }

  #viewOnAir(): CrowdOnAir {
    const crowd = this.#crowd;
    if (this.#onAir?.crowd !== crowd || this.#onAir.version !== crowd.version)
      this.#onAir = { crowd, version: crowd.version, view: crowdOnAir(crowd) };
    return this.#onAir.view;
  }

  #tellNews(isUrgent = false): void {
    const crowd = this.#crowd;
    const links = { phones: this.#guests.joined, chat: this.#chat.state };
    const {
      version,
      ledger: { scoring },
    } = crowd;
    if (!isUrgent && version === this.#told.version && this.#told.news.startsWith(JSON.stringify(links)))
      return;
    // Chat's late answers move everybody's place.
    if (scoring !== this.#told.scoring) this.#guests.refresh();
    const [onAir, report] = [this.#viewOnAir(), reportOn(crowd, this.#setting?.search ?? null)];
    const news = JSON.stringify(links) + JSON.stringify([onAir, report]);
    if (news !== this.#told.news) this.#post({ type: 'news', onAir, report: { ...report, ...links } });
    this.#told = { version, scoring, news };
  }
}
