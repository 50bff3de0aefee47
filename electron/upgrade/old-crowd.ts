import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { askedSchema } from '@shared/engine/answers';
import { parseAs } from '../storage/json';
import { unframe } from '../storage/line-frame';

const member = z.object({
  id: z.int(),
  /** A phone's token, or a viewer's id in chat. */
  key: z.string(),
  isChat: z.boolean(),
  name: z.string(),
  team: z.string(),
  waits: z.boolean(),
  gone: z.enum(['removed', 'banned']).nullable(),
  person: z.string().nullable(),
});
const asked = askedSchema.omit({ key: true }).extend({ id: z.int(), show: z.string(), about: z.string() });
const verdict = z.object({ right: z.array(z.int()), action: z.int() });
const entry = z.union([
  z.object({ joined: member }),
  z.object({ member: z.int(), changes: member.partial() }),
  z.object({ asked }),
  z.object({ answer: z.tuple([z.int(), z.int(), z.int(), z.number()]) }),
  z.object({ poll: z.int(), verdict }),
  z.object({ show: z.string(), takenBack: z.array(z.int()) }),
  z.object({ since: z.int() }),
]);

export type OldMember = z.infer<typeof member>;

export interface OldPoll extends z.infer<typeof asked> {
  /** The member, their choice, and how many milliseconds they took. */
  replies: [number, number, number][];
  /** Each names the show's line whose action gave it. */
  verdicts: z.infer<typeof verdict>[];
}

export interface OldCrowd {
  members: Map<number, OldMember>;
  polls: Map<number, OldPoll>;
  /** The actions that were undone, by show. */
  takenBack: Map<string, number[]>;
  /** Only the polls after this one counted. */
  since: number;
}

export function readOldCrowd(folder: string, damage: string[]): OldCrowd {
  const crowd: OldCrowd = { members: new Map(), polls: new Map(), takenBack: new Map(), since: 0 };
  const file = path.join(folder, 'crowd.jsonl');
  if (!existsSync(file)) return crowd;

  const lines = readFileSync(file, 'utf8').trimEnd().split('\n').map(unframe);
  if (lines.includes(undefined))
    damage.push("crowd.jsonl was damaged, so some of the crowd's names or answers are lost.");
  for (const line of lines.slice(1))
    for (const each of parseAs(z.array(entry), line) ?? []) {
      if ('joined' in each) crowd.members.set(each.joined.id, each.joined);
      else if ('member' in each) Object.assign(crowd.members.get(each.member) ?? {}, each.changes);
      else if ('asked' in each) crowd.polls.set(each.asked.id, { ...each.asked, replies: [], verdicts: [] });
      else if ('answer' in each)
        crowd.polls.get(each.answer[0])?.replies.push([each.answer[1], each.answer[2], each.answer[3]]);
      else if ('verdict' in each) crowd.polls.get(each.poll)?.verdicts.push(each.verdict);
      else if ('takenBack' in each) crowd.takenBack.set(each.show, each.takenBack);
      else crowd.since = each.since;
    }
  return crowd;
}
