/** A question as its file has it, before it is checked. */
export interface Draft {
  line: number;
  text: string;
  answer: string;
  /** In the file's order, with or without the answer. */
  choices: string[];
  category?: string;
  level?: string;
  /** Other right answers. */
  also?: string[];
  explanation?: string;
  seconds?: string;
  /** The cells of its columns for a picture, a sound or a video. */
  media?: string[];
  start?: string;
  end?: string;
}
