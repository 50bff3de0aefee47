import { sumBy } from 'es-toolkit';
import { type Asked, askedSchema, type Reply } from '../../engine/answers';
import type { Show } from '../../engine/show';
import { inCrowd } from '../../kit/common-words';
import { fingerprint } from '../../kit/quiz';
import { refuse } from '../../refusal';
import type { Tonight } from '../tonight';
import { viewer } from './door';

/** For a question with no clock. */
const USUAL_BONUS_MS = 15_000;
const WINDOWS_KEPT = 50;
const STRAGGLERS_MS = 2000;

export interface OpenPoll extends Asked {
  /** What a phone calls it. It is the same after a restart. */
  id: number;
  /** Its answer has been shown, and then taken back. */
  isClosed: boolean;
}

/** Opens and closes the running show's polls, and takes the crowd's answers. Its times are the time of day. */
export class Crowd {
  /** The step's poll, unless something covers the game. */
  poll: OpenPoll | undefined;
  readonly #tonight: Tonight;
  /** When each of the latest polls took answers. An answer is judged by when it was made, which can be a while ago. */
  #windows: { poll: OpenPoll; from: number; to: number }[] = [];
  #show: Show | undefined;
  /** The answers of the batch that is being taken, by poll and by participant. */
  readonly #taken = new Map<OpenPoll, Map<string, Reply>>();

  constructor(tonight: Tonight) {
    this.#tonight = tonight;
  }

  /** Call it after each change of the show. */
  follow(now: number): void {
    const { show, evening, home, showName } = this.#tonight;
    const { calls, votes, speedBonus } = evening.plan.value.crowd;
    const allowed = { question: true, call: calls, vote: votes };
    const { answers } = show.history;
    const offered = show.step.polls?.find(({ kind }) => allowed[kind]);
    const key =
      offered && !offered.right && !show.isHeld && home === evening ? answers.keyOf(offered) : undefined;
    if (show === this.#show && key === this.poll?.key) return;

    this.#windows = show === this.#show ? this.#windows.slice(-WINDOWS_KEPT) : [];
    for (const window of this.#windows) window.to = Math.min(window.to, now);
    this.#show = show;
    this.poll = undefined;
    if (!offered || key === undefined) return;

    const { kind, text, choices, ms = USUAL_BONUS_MS } = offered;
    const poll = (this.poll = this.#windows.find((each) => each.poll.key === key && !answers.wasRevealed(key))
      ?.poll ?? {
      key,
      kind,
      text,
      choices,
      openedAt: answers.polls.get(key)?.openedAt ?? now,
      bonusMs: speedBonus && kind === 'question' ? ms : 0,
      id: parseInt(fingerprint(showName + key).slice(0, 8), 36),
      isClosed: kind === 'question' && answers.wasRevealed(key),
    });
    if (!poll.isClosed) this.#windows.push({ poll, from: now, to: Infinity });
    // So that the export has the questions that nobody answered, too.
    if (kind === 'question' && !answers.polls.has(key) && evening.people.crowd.length > 0)
      show.noteCrowd({ asked: [askedSchema.parse(poll)] });
  }

  /** All that `work` takes from the crowd is stored together: the people, then who has come, then their answers. */
  batch<T>(work: () => T): T {
    const { evening, show } = this.#tonight;
    try {
      return evening.play.batch(() => evening.season.book.batch(work));
    } finally {
      const taken = [...this.#taken];
      this.#taken.clear();
      const asked = taken.flatMap(([poll]) =>
        show.history.answers.polls.has(poll.key) ? [] : askedSchema.parse(poll),
      );
      if (taken.length > 0)
        show.noteCrowd({
          ...(asked.length > 0 && { asked }),
          replies: Object.fromEntries(taken.map(([{ key }, replies]) => [key, [...replies.values()]])),
        });
    }
  }

  /** The poll that was taking answers at that time. */
  pollAt(time: number): OpenPoll | undefined {
    return this.#windows.findLast(({ from, to }) => from <= time && time < to)?.poll;
  }

  /** Within a batch. A phone names the poll that it showed. */
  answer(person: string, choice: number, at: number, id?: number): void {
    const poll = this.pollAt(at);
    if (!poll || (id ?? poll.id) !== poll.id || choice > poll.choices.length) refuse(inCrowd('nothingOpen'));
    this.#reply(poll, person, choice, at);
  }

  /** Within a batch. A viewer answers what was on the stage a delay ago. Their stream may be quicker than was set, so nothing counts once the stage has given the answer. */
  answerFromChat(from: { id: string; name: string }, choice: number, at: number): void {
    const { evening, show } = this.#tonight;
    const { answers } = show.history;
    const seenAt = at - evening.plan.value.crowd.chatDelay * 1000;
    const seen = this.#windows.findLast((window) => window.from <= seenAt);
    // Just after a close, chat is still answering that one.
    const poll = seen && seenAt < seen.to + STRAGGLERS_MS ? this.pollAt(seenAt) : this.pollAt(at);
    if (!poll || choice > poll.choices.length) return;
    const closedAt =
      answers.verdicts.get(poll.key)?.at ?? this.#windows.findLast((window) => window.poll === poll)?.to ?? 0;
    if (at < closedAt || !answers.wasRevealed(poll.key))
      this.#reply(poll, viewer(evening, from.id, from.name), choice, at, seenAt);
  }

  #reply(poll: OpenPoll, person: string, choice: number, at: number, seenAt = at): void {
    const replies = this.#taken.get(poll) ?? new Map<string, Reply>();
    if (replies.has(person) || this.#show?.history.answers.polls.get(poll.key)?.replies.has(person))
      refuse(inCrowd('answeredAlready'));
    this.#taken.set(poll, replies.set(person, [person, choice, this.#openFor(poll, seenAt), at]));
  }

  /** How long it has been open, without the time for which it was held. */
  #openFor({ key, openedAt }: OpenPoll, at: number): number {
    const own = this.#windows.filter(({ poll }) => poll.key === key);
    const beforeRestart = Math.max(0, (own[0]?.from ?? openedAt) - openedAt);
    return beforeRestart + sumBy(own, ({ from, to }) => Math.max(0, Math.min(to, at) - from));
  }
}
