import { maxBy } from 'es-toolkit';
import type { Answers, Asked, Reply, Verdict } from '../../engine/answers';
import { ranked } from '../../kit/results';
import { groupsOf } from '../../lists';
import type { People } from '../people/people';

export interface Score {
  person: string;
  points: number;
}

/** Each list is best first. Of those who are level, the one whose right answers were quicker comes first. */
export interface CrowdScores {
  people: Score[];
  teams: Score[];
  countFrom: number;
  /** Each id that answered and is now another participant's, with that one's. */
  joined: [string, string][];
}

/** A right answer at once is worth double, where speed counts. */
export function pointsFor(
  { choices, bonusMs }: Asked,
  reply: Reply | undefined,
  right: readonly number[],
): number {
  const [, choice = 0, ms = 0] = reply ?? [];
  if (!right.includes(choice)) return 0;
  const bonus = bonusMs > 0 ? Math.max(0, 1 - ms / bonusMs) : 0;
  return Math.round((choices[choice - 1]?.worth ?? 0) * (1 + bonus));
}

/** Each participant's first reply. One that was made after the verdict, as between an undo and a redo, doesn't count. */
export function repliesTo(answers: Answers, key: string, people: People): Map<string, Reply> {
  const until = answers.verdicts.get(key)?.at ?? Infinity;
  const replies = new Map<string, Reply>();
  for (const [given, reply] of answers.polls.get(key)?.replies ?? []) {
    const person = people.season.resolve(given);
    if (reply[3] <= until && !replies.has(person)) replies.set(person, reply);
  }
  return replies;
}

/** The answer that most of a team's members gave. On a tie it is the one that was given first. */
function answerOfTeam(replies: readonly Reply[]): Reply | undefined {
  const byChoice = groupsOf(
    replies.toSorted((a, b) => a[2] - b[2]),
    ([, choice]) => String(choice),
  );
  return maxBy(byChoice, ([, alike]) => alike.length)?.[1][0];
}

class Totals {
  readonly #all = new Map<string, Score & { ms: number }>();

  add(person: string, points: number, reply: Reply | undefined): void {
    const total = this.#all.get(person) ?? { person, points: 0, ms: 0 };
    total.points += points;
    if (points > 0) total.ms += reply?.[2] ?? 0;
    this.#all.set(person, total);
  }

  get bestFirst(): Score[] {
    return ranked(
      [...this.#all.values()],
      ({ points }) => points,
      ({ ms }) => -ms,
    );
  }
}

/** The points from one show's polls that were settled after `countFrom`. A team scores as one player would. */
export function scoresOf(
  answers: Answers,
  countFrom: number,
  people: People,
  teamOf: (person: string) => string | undefined,
  verdicts: Iterable<Verdict> = answers.verdicts.values(),
): CrowdScores {
  const [own, ofTeams] = [new Totals(), new Totals()];
  const joined = new Map<string, string>();
  for (const { key, right, at } of verdicts) {
    const poll = answers.polls.get(key);
    if (!poll || poll.kind === 'vote' || at <= countFrom) continue;
    for (const given of poll.replies.keys())
      if (people.season.resolve(given) !== given) joined.set(given, people.season.resolve(given));
    const replies = [...repliesTo(answers, key, people)];
    for (const [person, reply] of replies) own.add(person, pointsFor(poll, reply, right), reply);
    for (const [team, members] of groupsOf(replies, ([person]) => teamOf(person) ?? '')) {
      const reply = team === '' ? undefined : answerOfTeam(members.map(([, each]) => each));
      if (reply) ofTeams.add(team, pointsFor(poll, reply, right), reply);
    }
  }
  return { people: own.bestFirst, teams: ofTeams.bestFirst, countFrom, joined: [...joined] };
}
