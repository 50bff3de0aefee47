import { sum } from 'es-toolkit';
import { DEFAULT_SETTINGS } from '../../desk/settings';
import { inCrowd } from '../../kit/common-words';
import { type Poll, POLL_KINDS } from '../../kit/poll';
import type { CrowdRules } from '../../protocol/crowd';
import { refuse } from '../../refusal';
import { nameOnAir } from '../people/names';
import { Door } from './door';
import { type Asked, type Entry, Ledger, type Member } from './ledger';
import { Scores } from './scores';
import { NO_STAGE, type Stage } from './stage';

/** For a question with no clock. */
const USUAL_BONUS_MS = 15_000;
const WINDOWS_KEPT = 50;
const STRAGGLERS_MS = 2000;

/** The crowd's side of the show: it follows the stage, opens and settles polls, and takes answers. */
export class Crowd {
  readonly ledger = new Ledger();
  readonly door: Door;
  rules: CrowdRules = DEFAULT_SETTINGS.crowd;
  stage = NO_STAGE;
  /** The poll that takes answers. */
  open: Asked | undefined;
  /** What has yet to be stored. */
  readonly unsaved: Entry[] = [];
  /** Goes up with each change of any kind. */
  version = 0;
  /** When each of the latest polls was open, for a stream that runs behind. */
  #windows: { poll: Asked; from: number; to: number }[] = [];
  readonly #rehearsed = new Set<string>();
  #scores: { key: string; scores: Scores } | undefined;

  constructor(stored: Iterable<Entry> = []) {
    for (const entry of stored) this.ledger.add(entry);
    this.door = new Door({
      ledger: this.ledger,
      rules: () => this.rules,
      write: (entry) => this.#write(entry),
    });
  }

  get scores(): Scores {
    const show = this.stage.isOwnGame ? this.stage.show : undefined;
    const key = `${this.ledger.scoring} ${show}`;
    if (this.#scores?.key !== key) this.#scores = { key, scores: new Scores(this.ledger, show) };
    return this.#scores.scores;
  }

  /** The running show's latest poll that has a verdict. */
  get settled(): Asked | undefined {
    return this.#latest((poll) => poll.id > this.ledger.since && this.ledger.rightOf(poll) !== undefined);
  }

  /** `now` is the time of day, which a restart doesn't set back. */
  follow(stage: Stage, now: number): void {
    const { show, takenBack, poll, isRehearsal } = (this.stage = stage);
    this.version++;
    if (isRehearsal) this.#rehearsed.add(show);
    else {
      for (const each of this.#rehearsed) this.ledger.forgetShow(each);
      this.#rehearsed.clear();
    }
    if (takenBack.join() !== this.ledger.takenBackIn(show).join()) this.#play({ show, takenBack });

    for (const kind of POLL_KINDS) {
      const right = stage.settled[kind];
      const last = this.#windows.findLast((each) => each.poll.kind === kind && each.poll.show === show)?.poll;
      if (right && last && !this.ledger.rightOf(last)) this.#settle(last, right);
    }
    const known = poll ? this.#askedAs(poll) : undefined;
    if (known && poll?.right && poll.right.join() !== this.ledger.rightOf(known)?.join())
      this.#settle(known, poll.right);

    const isOpen = poll && !poll.right && !stage.isHeld;
    const goesOn = known && !this.ledger.rightOf(known) && known.id > this.ledger.since;
    this.#setOpen(isOpen ? (goesOn ? known : this.#ask(poll, now)) : undefined, now);
  }

  /** A phone names the `poll` that it showed. The choice must be one of that poll's. */
  answer(member: Member, choice: number, now: number, poll = this.open?.id): void {
    if (!this.open || poll !== this.open.id) refuse(inCrowd('nothingOpen'));
    this.#reply(this.open, member, choice, now);
  }

  /** A viewer answers what was on the stage a delay ago. The window shuts just as the stream gives the answer away. */
  answerFromChat(viewer: { id: string; name: string }, choice: number, now: number): void {
    const seenAt = now - this.rules.chatDelay * 1000;
    const seen = this.#windows.findLast(({ from }) => from <= seenAt);
    // Just after a close, chat is still answering that one. Otherwise the stream may be quicker than was set.
    const poll =
      seen && seenAt < seen.to ? seen.poll : seen && seenAt < seen.to + STRAGGLERS_MS ? undefined : this.open;
    if (poll && choice <= poll.choices.length)
      this.#reply(poll, this.door.viewer(viewer.id, viewer.name), choice, seenAt);
  }

  /** Counts only the polls after this one, and by default none that is over. Gives the one that was set before. */
  countSince(since: number | undefined, now: number): number {
    const before = this.ledger.since;
    this.#write({ since: since ?? (this.open ? this.open.id - 1 : this.ledger.lastId) });
    this.follow({ ...this.stage, settled: {} }, now);
    return before;
  }

  /** Their phones then play the seats of those people. */
  enlist(people: Record<string, string>): void {
    for (const [person, name] of Object.entries(people)) {
      const member = this.ledger.called(name) ?? this.ledger.present.find((each) => nameOnAir(each) === name);
      if (member && !member.isChat) this.#write({ member: member.id, changes: { person } });
    }
  }

  seatTokenOf({ person }: Member): string | undefined {
    return person === null ? undefined : this.stage.seats[person];
  }

  #reply(poll: Asked, member: Member, choice: number, at: number): void {
    if (poll.replies.has(member.id)) refuse(inCrowd('answeredAlready'));

    this.#play({ answer: [poll.id, member.id, choice, this.#openFor(poll, at)] }, poll.show);
  }

  /** The poll that this one was asked as before, if it was. */
  #askedAs({ kind, about }: Poll): Asked | undefined {
    if (kind === 'question') return this.#latest((poll) => poll.kind === kind && poll.about === about);
    // A call or a vote is about what comes next. That is the latest, unless an undo has gone back to the one before.
    const judged = this.#latest((poll) => poll.kind === kind && poll.verdicts.length > 0);
    const isUndone = judged?.about === about && !this.ledger.rightOf(judged);
    const latest = isUndone ? judged : this.#latest((poll) => poll.kind === kind);
    return latest?.about === about ? latest : undefined;
  }

  /** How long it has been open, without the time for which it was held. */
  #openFor(poll: Asked, at: number): number {
    const own = this.#windows.filter((each) => each.poll === poll);
    const beforeRestart = (own[0]?.from ?? poll.openedAt) - poll.openedAt;
    return beforeRestart + sum(own.map(({ from, to }) => Math.max(0, Math.min(to, at) - from)));
  }

  #latest(fits: (poll: Asked) => boolean): Asked | undefined {
    return [...this.ledger.polls.values()].findLast((poll) => poll.show === this.stage.show && fits(poll));
  }

  #ask({ kind, about, text, choices, ms = USUAL_BONUS_MS }: Poll, openedAt: number): Asked | undefined {
    const id = this.ledger.lastId + 1;
    const bonusMs = this.rules.speedBonus && kind === 'question' ? ms : 0;
    this.#play({ asked: { id, show: this.stage.show, kind, about, text, choices, openedAt, bonusMs } });
    return this.ledger.polls.get(id);
  }

  #settle({ id }: Asked, right: number[]): void {
    this.#play({ poll: id, verdict: { right, action: this.stage.action } });
  }

  #setOpen(poll: Asked | undefined, now: number): void {
    if (poll === this.open) return;
    this.open = poll;
    this.#windows = this.#windows
      .slice(-WINDOWS_KEPT)
      .map((each) => ({ ...each, to: Math.min(each.to, now) }));
    if (poll) this.#windows.push({ poll, from: now, to: Infinity });
  }

  /** What is played in a rehearsal is not stored. Who joins in one is. */
  #play(entry: Entry, show = this.stage.show): void {
    this.#write(entry, !this.#rehearsed.has(show));
  }

  #write(entry: Entry, isKept = true): void {
    this.ledger.add(entry);
    this.version++;
    if (isKept) this.unsaved.push(entry);
  }
}
