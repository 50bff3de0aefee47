import { sumBy, uniqBy } from 'es-toolkit';
import { type Asked, askedSchema, type Reply } from '../../engine/answers';
import type { Show } from '../../engine/show';
import { type Answer, givenFor } from '../../kit/answer-forms';
import { inCrowd } from '../../kit/common-words';
import type { Poll } from '../../kit/poll';
import { fingerprint } from '../../kit/quiz';
import { Refusal, refuse } from '../../refusal';
import type { Tonight } from '../tonight';
import { viewer } from './door';

/** How long the bonus for speed lasts in a question that has no clock. */
const USUAL_BONUS_MS = 15_000;
const WINDOWS_KEPT = 50;
const STRAGGLERS_MS = 2000;
const AWAY_KEPT = 20;

export interface OpenPoll
  extends Asked, Pick<Poll, 'isRevisable' | 'isAhead' | 'only' | 'except' | 'number'> {
  /** The id by which phones name this poll. It is the same after a restart. */
  id: number;
  /** Its answer has been shown, and then taken back. */
  isClosed: boolean;
}

/** A time in which the same polls took answers. `poll` is the one that was on the stage. */
interface Window {
  poll: OpenPoll | undefined;
  polls: OpenPoll[];
  from: number;
  to: number;
}

/** The answer doesn't fit its question. */
export class Misfit extends Refusal {}

/** Opens and closes the running show's polls, and takes the crowd's answers. Its times are the time of day. */
export class Crowd {
  /** The step's poll, unless something covers the game. */
  poll: OpenPoll | undefined;
  /** The step's poll, and any others in its round whose answers can still be changed. */
  open: OpenPoll[] = [];
  /** Whose phones have lately left the page during a question, with that question's number. */
  away: { person: string; number: number | undefined }[] = [];
  readonly #tonight: Tonight;
  /** Past windows are kept because an answer is judged by when it was made, which can be a while ago. */
  #windows: Window[] = [];
  #show: Show | undefined;
  #keys = '';
  /** The answers of the batch that is being taken, by poll and by participant. */
  readonly #taken = new Map<OpenPoll, Map<string, Reply>>();

  constructor(tonight: Tonight) {
    this.#tonight = tonight;
  }

  /** Call it after each change of the show. */
  follow(now: number): void {
    const { show, evening, home } = this.#tonight;
    const { calls, votes } = evening.plan.value.crowd;
    const allowed = { question: true, call: calls, vote: votes };
    const { answers } = show.history;
    const onStage = show.step.polls?.find(({ kind }) => allowed[kind]);
    const offered = [...(onStage ? [onStage] : []), ...(show.step.sheet ?? [])]
      .filter((poll) => !poll.right && !poll.isClosed && (!show.isHeld || poll.isAhead) && home === evening)
      .map((poll) => ({ poll, key: answers.keyOf(poll) }));
    const keys = offered.map(({ key, poll }) => [key, poll.except]).join();
    if (show === this.#show && keys === this.#keys) return;

    this.#windows = show === this.#show ? this.#windows.slice(-WINDOWS_KEPT) : [];
    if (show !== this.#show) this.away = [];
    for (const window of this.#windows) window.to = Math.min(window.to, now);
    [this.#show, this.#keys] = [show, keys];
    this.open = uniqBy(offered, ({ key }) => key).map(({ poll, key }) => this.#opened(poll, key, now));
    this.poll = onStage && offered[0]?.poll === onStage ? this.open[0] : undefined;

    const polls = this.open.filter(({ isClosed }) => !isClosed);
    if (polls.length > 0)
      this.#windows.push({ poll: polls.find((each) => each === this.poll), polls, from: now, to: Infinity });
    // So that the export has the questions that nobody answered, too.
    const asked = this.open.filter(({ kind, key }) => kind === 'question' && !answers.polls.has(key));
    if (asked.length > 0 && evening.people.crowd.length > 0)
      show.noteCrowd({ asked: asked.map((poll) => askedSchema.parse(poll)) });
  }

  /** What a phone calls the poll that has this key. */
  idOf(key: string): number {
    return parseInt(fingerprint(this.#tonight.showName + key).slice(0, 8), 36);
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

  mayAnswer({ only }: Pick<Poll, 'only'>, person: string): boolean {
    return only === undefined || this.#isAmong(only, person);
  }

  leavesOut({ except = [] }: Pick<Poll, 'except'>, person: string): boolean {
    return this.#isAmong(except, person);
  }

  /** Call this within a batch. `id` names the poll that the phone was showing. */
  answer(person: string, answer: Answer, at: number, id?: number): void {
    const window = this.#windowAt(at);
    const poll = id === undefined ? window?.poll : window?.polls.find((each) => each.id === id);
    if (!poll) refuse(inCrowd('nothingOpen'));
    const given = givenFor(poll, answer);
    if (typeof given !== 'string') throw new Misfit(given.fault);
    this.#reply(poll, person, given, at);
  }

  /**
   * Call this within a batch. A viewer answers what was on the stage one stream delay ago, but nothing counts
   * once the stage has revealed the answer, in case their stream is quicker.
   */
  answerFromChat(from: { id: string; name: string }, answer: Answer, at: number): void {
    const { evening, show } = this.#tonight;
    const { answers } = show.history;
    const seenAt = at - evening.plan.value.crowd.chatDelay * 1000;
    const seen = this.#windows.findLast((window) => window.from <= seenAt);
    // Just after a poll closes, answers from chat are still meant for that poll.
    const poll = this.#windowAt(seen && seenAt < seen.to + STRAGGLERS_MS ? seenAt : at)?.poll;
    const given = poll && isForChat(poll) && givenFor(poll, answer);
    if (!poll || typeof given !== 'string') return;
    const closedAt = answers.verdicts.get(poll.key)?.at ?? this.#windowsOf(poll.key).at(-1)?.to ?? 0;
    if (at < closedAt || !answers.wasRevealed(poll.key))
      this.#reply(poll, viewer(evening, from.id, from.name), given, at, seenAt);
  }

  /** Someone's phone has left the page. */
  noteAway(person: string): void {
    const [poll] = this.open;
    if (poll?.kind !== 'question' || !this.#tonight.evening.plan.value.crowd.watchPhones) return;
    const others = this.away.filter((each) => each.person !== person || each.number !== poll.number);
    this.away = [...others, { person, number: poll.number }].slice(-AWAY_KEPT);
  }

  #isAmong(all: readonly string[], person: string): boolean {
    const { people, season } = this.#tonight.evening;
    return all.some((each) => [person, people.teamOf(person)].includes(season.resolve(each)));
  }

  #opened(offered: Poll, key: string, now: number): OpenPoll {
    const { show, evening } = this.#tonight;
    const { answers } = show.history;
    const {
      kind,
      text,
      choices,
      form,
      isRevisable,
      isAhead,
      only,
      except,
      number,
      ms = USUAL_BONUS_MS,
    } = offered;
    const known = answers.wasRevealed(key)
      ? undefined
      : this.#windowsOf(key)
          .at(-1)
          ?.polls.find((each) => each.key === key);
    // An answer that can be changed earns no bonus for speed.
    const hasBonus = evening.plan.value.crowd.speedBonus && kind === 'question' && !isRevisable;
    return Object.assign(
      known ?? {
        key,
        kind,
        text,
        choices,
        form,
        openedAt: answers.polls.get(key)?.openedAt ?? now,
        bonusMs: hasBonus ? ms : 0,
        id: this.idOf(key),
        isClosed: kind === 'question' && answers.wasRevealed(key),
      },
      { isRevisable, isAhead, only, except, number },
    );
  }

  #windowAt(time: number): Window | undefined {
    return this.#windows.findLast(({ from, to }) => from <= time && time < to);
  }

  #windowsOf(key: string): Window[] {
    return this.#windows.filter(({ polls }) => polls.some((poll) => poll.key === key));
  }

  #reply(poll: OpenPoll, person: string, given: string, at: number, seenAt = at): void {
    const replies = this.#taken.get(poll) ?? new Map<string, Reply>();
    const hasAnswered =
      replies.has(person) || this.#show?.history.answers.polls.get(poll.key)?.replies.has(person);
    if (this.leavesOut(poll, person)) refuse(inCrowd('nothingOpen'));
    if (!this.mayAnswer(poll, person)) refuse(inCrowd('onlyTied'));
    if (hasAnswered && !poll.isRevisable) refuse(inCrowd('answeredAlready'));
    const stored = poll.form ? given : Number(given);
    this.#taken.set(poll, replies.set(person, [person, stored, this.#openFor(poll, seenAt), at]));
  }

  /** How long it has been open, without the time for which it was held. */
  #openFor({ key, openedAt }: OpenPoll, at: number): number {
    const own = this.#windowsOf(key);
    const beforeRestart = Math.max(0, (own[0]?.from ?? openedAt) - openedAt);
    return beforeRestart + sumBy(own, ({ from, to }) => Math.max(0, Math.min(to, at) - from));
  }
}

/** In chat, anything longer than a letter or a number can't be told from talk. */
export function isForChat({ form }: Pick<Poll, 'form'>): boolean {
  return form === undefined || form === 'nearest';
}
