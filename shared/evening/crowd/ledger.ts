import { z } from 'zod';
import { nameKey } from '../../kit/names';
import { POLL_KINDS } from '../../kit/poll';

const memberSchema = z.object({
  id: z.int(),
  /** A phone's token, or a viewer's id in chat. */
  key: z.string(),
  isChat: z.boolean(),
  name: z.string(),
  team: z.string(),
  /** For the host to approve the name. */
  waits: z.boolean(),
  /** Chat's own moderators ban, and the host removes. */
  gone: z.enum(['removed', 'banned']).nullable(),
  /** Who they are among the evening's people, once they have been given a seat. */
  person: z.string().nullable(),
});

const askedSchema = z.object({
  id: z.int(),
  show: z.string(),
  kind: z.enum(POLL_KINDS),
  about: z.string(),
  text: z.string(),
  choices: z.array(z.object({ label: z.string(), tag: z.string(), worth: z.int() })),
  openedAt: z.number(),
  /** Over how long the bonus for speed runs down. 0 for none. */
  bonusMs: z.number(),
});

/** `action` is the show's action that settled it. Undoing that takes the verdict back. */
const verdictSchema = z.object({ right: z.array(z.int()), action: z.int() });

export const entrySchema = z.union([
  z.object({ joined: memberSchema }),
  z.object({
    member: z.int(),
    changes: memberSchema.pick({ name: true, team: true, waits: true, gone: true, person: true }).partial(),
  }),
  z.object({ asked: askedSchema }),
  /** The poll, the member, their choice, and how many milliseconds they took. */
  z.object({ answer: z.tuple([z.int(), z.int(), z.int(), z.number()]) }),
  z.object({ poll: z.int(), verdict: verdictSchema }),
  z.object({ show: z.string(), takenBack: z.array(z.int()) }),
  /** Only polls after this one count. */
  z.object({ since: z.int() }),
]);

export type Entry = z.infer<typeof entrySchema>;
export type Member = z.infer<typeof memberSchema>;

export interface Reply {
  choice: number;
  ms: number;
}

export interface Asked extends z.infer<typeof askedSchema> {
  /** By member. */
  replies: Map<number, Reply>;
  verdicts: z.infer<typeof verdictSchema>[];
}

/** Who is in the crowd, what it was asked and what it answered. All of it follows from a list of entries. */
export class Ledger {
  /** With those who have gone, in the order in which they came. */
  readonly members = new Map<number, Member>();
  readonly polls = new Map<number, Asked>();
  since = 0;
  /** The highest id of a member or a poll. */
  lastId = 0;
  /** Goes up with each entry that can change somebody's points or place. */
  scoring = 0;
  readonly #byKey = new Map<string, Member>();
  readonly #byName = new Map<string, Member>();
  readonly #takenBack = new Map<string, ReadonlySet<number>>();

  get count(): number {
    return this.#byName.size;
  }

  get present(): Member[] {
    return [...this.members.values()].filter(({ gone }) => !gone);
  }

  /** The latest to have had that key, even if they have gone. */
  holderOf(key: string, isChat = false): Member | undefined {
    return this.#byKey.get(`${isChat} ${key}`);
  }

  called(name: string): Member | undefined {
    return this.#byName.get(nameKey(name));
  }

  takenBackIn(show: string): number[] {
    return [...(this.#takenBack.get(show) ?? [])];
  }

  /** Undefined unless it has a verdict that hasn't been undone. */
  rightOf({ verdicts, show }: Asked): number[] | undefined {
    return verdicts.findLast(({ action }) => !this.#takenBack.get(show)?.has(action))?.right;
  }

  /** An entry about something unknown, as after a damaged line, is passed over. */
  add(entry: Entry): void {
    if ('answer' in entry) {
      const [id, member, choice, ms] = entry.answer;
      const poll = this.polls.get(id);
      poll?.replies.set(member, { choice, ms });
      if (poll?.verdicts.length) this.scoring++;
    } else if ('asked' in entry) {
      this.polls.set(entry.asked.id, { ...entry.asked, replies: new Map(), verdicts: [] });
      this.lastId = Math.max(this.lastId, entry.asked.id);
    } else if ('joined' in entry) this.#enter({ ...entry.joined });
    else {
      if ('member' in entry) this.#change(entry.member, entry.changes);
      else if ('verdict' in entry) this.polls.get(entry.poll)?.verdicts.push(entry.verdict);
      else if ('takenBack' in entry) this.#takenBack.set(entry.show, new Set(entry.takenBack));
      else this.since = entry.since;
      // A rehearsal's polls used ids that are in no entry.
      this.lastId = Math.max(this.lastId, this.since);
      this.scoring++;
    }
  }

  forgetShow(show: string): void {
    for (const poll of this.polls.values()) if (poll.show === show) this.polls.delete(poll.id);
    this.#takenBack.delete(show);
    this.scoring++;
  }

  #enter(member: Member): void {
    this.members.set(member.id, member);
    this.#byKey.set(`${member.isChat} ${member.key}`, member);
    if (!member.gone) this.#byName.set(nameKey(member.name), member);
    this.lastId = Math.max(this.lastId, member.id);
  }

  #change(id: number, changes: Partial<Member>): void {
    const member = this.members.get(id);
    if (!member) return;
    if (!member.gone) this.#byName.delete(nameKey(member.name));
    Object.assign(member, changes);
    if (!member.gone) this.#byName.set(nameKey(member.name), member);
  }
}
