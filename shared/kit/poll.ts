/** What the crowd is asked. A `question` has a right answer, a `call` is a guess at what chance will do, and a `vote` earns nothing. */
export interface Poll {
  kind: PollKind;
  /** Distinguishes this poll from others of its kind. */
  about: string;
  text: string;
  choices: PollChoice[];
  /** How long there is to answer, if there is a limit. */
  ms?: number;
  /** The right choices, from 1. Only once the audience has been told, which also closes it. */
  right?: number[];
  /** How it is answered, where that is not by one tap. */
  form?: PollForm;
  /** A quiz numbers its questions, from 0, since it can have several open at once. */
  place?: number;
  /** The number that the audience sees, such as 3 for a round's third question. */
  number?: number;
  /** Where its picture is kept. */
  picture?: string;
  /** A later answer takes the place of an earlier one. */
  isRevisable?: boolean;
  /** It takes no more answers, though the right one has not been given. */
  isClosed?: boolean;
  /** The participants or teams who may answer, where that is not everyone. */
  only?: string[];
  /** The participants or teams who are not even shown it. */
  except?: string[];
  /** The poll is asked before its game starts, so it stays open behind Holding or a break. */
  isAhead?: boolean;
}

export const POLL_FORMS = ['several', 'typed', 'nearest', 'order'] as const;
export type PollForm = (typeof POLL_FORMS)[number];

export const POLL_KINDS = ['question', 'call', 'vote'] as const;
export type PollKind = (typeof POLL_KINDS)[number];

export interface PollChoice {
  label: string;
  tag: string;
  /** The points for it, if it turns out right. */
  worth: number;
}

/** How what has just happened settles the latest call or vote: the choices that came true. */
export type Settlement = Partial<Record<PollKind, number[]>>;

export const LETTERS = 'ABCDEF';
export const QUESTION_WORTH = 100;

export function lettered(labels: readonly string[], worth: readonly number[] = []): PollChoice[] {
  return labels.map((label, index) => ({ label, tag: LETTERS.charAt(index), worth: worth[index] ?? 0 }));
}

/** For a question whose choices are on the screens, in this order. An open question has no poll. */
export function pollsOn(
  text: string,
  labels: readonly string[],
  { tags, ...rest }: Pick<Poll, 'ms' | 'right'> & { tags: 'letters' | 'numbers' },
): Poll[] {
  const choices = labels.map((label, index) => ({
    label,
    tag: tags === 'letters' ? LETTERS.charAt(index) : String(index + 1),
    worth: QUESTION_WORTH,
  }));
  return choices.length > 1
    ? [{ kind: 'question', about: [text, ...labels].join('\n'), text, choices, ...rest }]
    : [];
}
