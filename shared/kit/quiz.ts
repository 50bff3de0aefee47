import { z } from 'zod';
import { questionMediaSchema } from './question-media';

/** The kinds of question that can't be told by their answers. A tie-break is a nearest question that is kept for a tie. */
export const QUESTION_TYPES = ['nearest', 'order', 'tie-break'] as const;

export const questionSchema = z.object({
  text: z.string(),
  /** The choices include the answer. An open question has none. */
  choices: z.array(z.string()),
  answer: z.string(),
  category: z.string(),
  level: z.int().optional(),
  /** Every right answer, where there are several. `answer` is the first. */
  answers: z.array(z.string()).optional(),
  explanation: z.string().optional(),
  /** The time limit that its file gave. */
  seconds: z.int().optional(),
  /** The question's picture, sound or video. Banks and shows are stored with this name for it. */
  exhibit: questionMediaSchema.optional(),
  round: z.string().optional(),
  points: z.int().optional(),
  type: z.enum(QUESTION_TYPES).optional(),
  /** On a board, this question hides a wager. */
  isWager: z.boolean().optional(),
  /** In a bank of surveys: the points of each of its choices. */
  shares: z.array(z.int()).optional(),
  /** What an order question asks to be put in order, in the right order. */
  items: z.array(z.string()).optional(),
  /** True if the file fixed the order of the choices. It is set on loading. */
  ordered: z.boolean().optional(),
});

/** A bank is too large for a show's state, which holds only this. Null is the shipped bank. */
export const bankRefSchema = z
  .object({
    id: z.string().regex(/^[\da-z]{1,20}$/),
    name: z.string(),
    count: z.int(),
    /** For a bank that holds something other than questions: the id of the shipped one of its kind. */
    kind: z.string().optional(),
  })
  .nullable();

export type Question = z.infer<typeof questionSchema>;
export type BankRef = z.infer<typeof bankRefSchema>;

export interface QuestionBank {
  id: string;
  questions: Question[];
}

export type QuestionKind = 'choice' | 'typed' | 'nearest' | 'order';

export function kindOf({ type, choices }: Pick<Question, 'type' | 'choices'>): QuestionKind {
  if (type) return type === 'order' ? 'order' : 'nearest';
  return choices.length > 0 ? 'choice' : 'typed';
}

export function answersTo({ answer, answers = [answer] }: Question): string[] {
  return answers;
}

/** A game marks one choice right, so the other right ones are not offered. */
export function withOneRightChoice(question: Question): Question {
  const { answer, answers, choices } = question;
  if (!answers) return question;
  const offered = choices.filter((choice) => choice === answer || !answers.includes(choice));
  return { ...question, choices: offered.length > 1 ? offered : [] };
}

/** The notes that the host sees beside the answer. */
export function notesOn({
  answer,
  answers = [],
  explanation,
}: Pick<Question, 'answer' | 'answers' | 'explanation'>): string {
  const others = answers.filter((each) => each !== answer);
  return [others.length > 0 && `Also right: ${others.join(', ')}.`, explanation].filter(Boolean).join(' ');
}

/** Two 32-bit FNV-1a hashes. Stored lists of asked questions hold these, so it must never change. */
export function fingerprint(text: string): string {
  let [low, high] = [0x811c9dc5, 0x01000193];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ text.charCodeAt(text.length - 1 - index), 0x01000193);
  }
  return (low >>> 0).toString(36) + (high >>> 0).toString(36);
}

const ids = new WeakMap<Question, string>();

/** Ignores a leading `media/`, so that a question keeps its id when a pack moves its file there. */
function mediaKey({ exhibit }: Question): string {
  if (!exhibit) return '';
  return `\n${exhibit.name.replace(/^media[\\/]/i, '')}\n${exhibit.start ?? ''}\n${exhibit.end ?? ''}`;
}

/** The same question has the same id in any bank. */
export function idOf(question: Question): string {
  const known = ids.get(question);
  if (known !== undefined) return known;
  const id = fingerprint(
    `${question.text.replace(/\n */g, ' ')}\n${question.answer}${mediaKey(question)}`.toLowerCase(),
  );
  ids.set(question, id);
  return id;
}

export function bankOf(questions: Question[]): QuestionBank {
  return { id: fingerprint(JSON.stringify(questions)), questions };
}

export function hasChoices(question: Question): boolean {
  return withOneRightChoice(question).choices.length > 0;
}
