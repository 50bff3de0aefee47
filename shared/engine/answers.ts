import { z } from 'zod';
import { type Poll, POLL_FORMS, POLL_KINDS, type PollKind, type Settlement } from '../kit/poll';
import { fingerprint } from '../kit/quiz';
import type { Step } from '../kit/step';

export const askedSchema = z.object({
  /** The poll's key, from `Answers.keyOf`. */
  key: z.string(),
  kind: z.enum(POLL_KINDS),
  text: z.string(),
  choices: z.array(z.object({ label: z.string(), tag: z.string(), worth: z.int() })),
  form: z.enum(POLL_FORMS).optional(),
  openedAt: z.number(),
  /** How long the bonus for speed takes to run down, or 0 if there is no bonus. */
  bonusMs: z.number(),
});

/** The participant, their answer, how many milliseconds they took, and the time of day. One tap is stored as its number. */
export const replySchema = z.tuple([z.string(), z.union([z.int(), z.string()]), z.number(), z.number()]);

export type Asked = z.infer<typeof askedSchema>;
export type Reply = z.infer<typeof replySchema>;

export interface Verdict {
  key: string;
  /** The right choices, from 1. */
  right: number[];
  at: number;
}

export const kindIn = (key: string): PollKind => key.slice(0, key.indexOf(' ')) as PollKind;
export const placeIn = (key: string): number => Number(key.split(' ')[1]);
/** Drops the choices from a poll's key, since a question can come back with them in another order. */
const withoutChoices = (key: string): string => key.slice(0, key.lastIndexOf(' '));

/** What the crowd was asked in one show, what it answered, and which verdicts stand. */
export class Answers {
  readonly polls = new Map<string, Asked & { replies: Map<string, Reply>; revision: number }>();
  /** The verdicts whose actions have not been undone, oldest first. */
  readonly verdicts = new Map<string, Verdict>();
  /** Goes up whenever somebody's points may have changed. */
  revision = 0;
  readonly #settled = new Map<string, number>();
  readonly #everSettled = new Set<string>();

  /**
   * A poll's key counts the settled polls of its kind before it. So after an undo or a restart, the crowd's
   * guesses at the third spin still belong to the third spin.
   */
  keyOf({
    kind,
    text = '',
    about = '',
    place = this.#settled.get(kind) ?? 0,
  }: Pick<Poll, 'kind'> & Partial<Poll>): string {
    const subject = kind === 'question' ? fingerprint(text) : '';
    return `${kind} ${place} ${subject} ${about && fingerprint(about)}`;
  }

  /** True from the first verdict on, even if that was undone. */
  wasRevealed(key: string): boolean {
    return this.#everSettled.has(withoutChoices(key));
  }

  ask(poll: Asked): void {
    if (!this.polls.has(poll.key)) this.polls.set(poll.key, { ...poll, replies: new Map(), revision: 0 });
  }

  reply(key: string, reply: Reply): void {
    const poll = this.polls.get(key);
    if (!poll) return;
    poll.replies.set(reply[0], reply);
    poll.revision++;
    if (this.verdicts.has(key)) this.revision++;
  }

  /** Puts these verdicts into effect, or takes them back if `stand` is false. */
  judge(verdicts: readonly Verdict[], stand: boolean): void {
    for (const verdict of verdicts) {
      const kind = kindIn(verdict.key);
      if (stand) this.verdicts.set(verdict.key, verdict);
      else this.verdicts.delete(verdict.key);
      this.#settled.set(kind, (this.#settled.get(kind) ?? 0) + (stand ? 1 : -1));
      this.#everSettled.add(withoutChoices(verdict.key));
      this.revision++;
    }
  }

  /** The polls that going from one step to the next has settled, each with its right choices. */
  settledBy(before: Step, after: Step, ofEvents: Settlement): Record<string, number[]> {
    const pollIn = ({ polls }: Step, kind: PollKind): Poll | undefined =>
      polls?.find((poll) => poll.kind === kind);
    const settled: Record<string, number[]> = {};
    for (const kind of POLL_KINDS) {
      const [was, is] = [pollIn(before, kind), pollIn(after, kind)];
      const right = ofEvents[kind];
      if (right) settled[this.keyOf(was ?? { kind })] = right;
      else if (is?.right && !(was?.right && was.about === is.about && was.place === is.place))
        settled[this.keyOf(is)] = is.right;
    }
    return settled;
  }
}
