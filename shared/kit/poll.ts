/** What the crowd is asked. A `question` has a right answer, a `call` is a guess at what chance will do, and a `vote` earns nothing. */
export interface Poll {
  kind: PollKind;
  /** Tells it from another of its kind. */
  about: string;
  text: string;
  choices: PollChoice[];
  /** How long there is to answer, if there is a limit. */
  ms?: number;
  /** The right choices, from 1. Only once the audience has been told, which also closes it. */
  right?: number[];
}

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
