import { z } from 'zod';

/** A question's picture, sound or video. */
export const questionMediaSchema = z.object({
  /** The file's name, as the question sheet gives it. */
  name: z.string(),
  kind: z.enum(['picture', 'sound', 'video']),
  /** Where it was found, and once loaded where it is kept in the user's folder. */
  file: z.string().optional(),
  /** The part of a clip to play, in seconds. */
  start: z.number().optional(),
  end: z.number().optional(),
});

export type QuestionMedia = z.infer<typeof questionMediaSchema>;

/** What the audience gets with a question, besides its words. The shell plays it, alike in every game. */
export interface OnAir {
  /** Tells one question from the next. */
  text: string;
  exhibit?: QuestionMedia;
  /** A clip stops once someone has buzzed or answered. */
  plays: boolean;
  /** Only once the answer is known. */
  explanation?: string;
}

export function onAirOf(
  { text, exhibit, explanation }: { text: string; exhibit?: QuestionMedia; explanation?: string },
  stage: 'open' | 'claimed' | 'judged',
): OnAir {
  return {
    text,
    exhibit,
    plays: stage === 'open',
    explanation: stage === 'judged' ? explanation : undefined,
  };
}

/** A clip has to be heard out, so the clock waits for the host. */
export function isClip(exhibit: QuestionMedia | undefined): boolean {
  return exhibit !== undefined && exhibit.kind !== 'picture';
}
