import { maxBy } from 'es-toolkit';
import { type Answers, kindIn, placeIn, type Reply } from '../../engine/answers';
import { meaningOf } from '../../kit/answer-forms';
import type { Poll } from '../../kit/poll';
import type { Answered, Given, Room, Settled } from '../../kit/room';
import { groupsOf } from '../../lists';
import { Memo } from '../../memo';
import type { People } from '../people/people';

/** Each participant's reply. One that was made after the verdict, as between an undo and a redo, doesn't count. */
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
function answerOfTeam(poll: Pick<Poll, 'form'>, answers: readonly Given[]): Given | undefined {
  if (answers.length === 1) return answers[0];
  const alike = groupsOf(
    answers.toSorted((a, b) => a.ms - b.ms),
    ({ given }) => meaningOf(poll, given),
  );
  return maxBy(alike, ([, { length }]) => length)?.[1][0];
}

/** One show's answers, by who the people are now. It leaves out what was settled before `countFrom`. */
export class ShowRoom implements Room {
  readonly countFrom: number;
  readonly teamOf: (person: string) => string | undefined;
  readonly #answers: Answers;
  readonly #people: People;
  readonly #answered = new Map<string, Memo<Answered>>();
  readonly #settled = new Memo<Settled[]>();
  readonly #ofVerdict = new WeakMap<Answered, Settled>();
  #crowd: string[] | undefined;
  #teams: string[] | undefined;

  constructor(answers: Answers, people: People, teamOf: ShowRoom['teamOf'], countFrom: number) {
    [this.#answers, this.#people, this.teamOf, this.countFrom] = [answers, people, teamOf, countFrom];
  }

  get crowd(): readonly string[] {
    return (this.#crowd ??= this.#people.crowd);
  }

  get teams(): readonly string[] {
    return (this.#teams ??= this.#people.present.filter((person) => this.#people.isTeam(person)));
  }

  get settled(): readonly Settled[] {
    const { verdicts, polls, revision } = this.#answers;
    return this.#settled.of([revision], () =>
      [...verdicts.values()].flatMap(({ key, right, at }) => {
        if (at <= this.countFrom) return [];
        const answered = this.#answeredAt(key);
        const { text = '', form, choices = [], bonusMs = 0 } = polls.get(key) ?? {};
        const settled = this.#ofVerdict.get(answered) ?? {
          ...answered,
          kind: kindIn(key),
          place: placeIn(key),
          text,
          form,
          choices,
          right,
          bonusMs,
        };
        this.#ofVerdict.set(answered, settled);
        return settled;
      }),
    );
  }

  /** Pairs each id that answered and has since been merged into another participant with that participant's id. */
  get joined(): [string, string][] {
    const joined = new Map<string, string>();
    for (const { key, at } of this.#answers.verdicts.values())
      for (const given of (at > this.countFrom && this.#answers.polls.get(key)?.replies.keys()) || [])
        if (this.resolve(given) !== given) joined.set(given, this.resolve(given));
    return [...joined];
  }

  answersTo(poll: Poll): Answered {
    return this.#answeredAt(this.#answers.keyOf(poll));
  }

  nameOf(person: string): string | undefined {
    return this.#people.isRemoved(person) ? undefined : this.#people.nameOf(person);
  }

  resolve(person: string): string {
    return this.#people.season.resolve(person);
  }

  #answeredAt(key: string): Answered {
    const poll = this.#answers.polls.get(key);
    const memo = this.#answered.get(key) ?? new Memo<Answered>();
    this.#answered.set(key, memo);
    return memo.of([poll?.revision, this.#answers.verdicts.get(key)], () => {
      const own = [...repliesTo(this.#answers, key, this.#people)].map(
        ([person, [, given, ms]]) => [person, { given: String(given), ms }] as const,
      );
      const teams = groupsOf(own, ([person]) => this.teamOf(person) ?? '').flatMap(([team, members]) => {
        const answer =
          team &&
          answerOfTeam(
            poll ?? {},
            members.map(([, given]) => given),
          );
        return answer ? [[team, answer] as const] : [];
      });
      return { people: new Map(own), teams: new Map(teams) };
    });
  }
}
