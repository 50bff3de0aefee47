import type { Line } from './lines';
import { type Problem, quote, warning } from './problems';

/** The encodings that the host can choose for a file, keyed by their labels in the Encoding Standard. */
export const ENCODINGS = {
  'utf-8': 'Unicode (UTF-8)',
  'windows-1252': 'Western (Windows)',
  macintosh: 'Western, from a Mac (Mac Roman)',
  'windows-1250': 'Central European (Windows)',
  'iso-8859-2': 'Central European (ISO)',
  'windows-1251': 'Cyrillic (Windows)',
  'windows-1253': 'Greek (Windows)',
  'windows-1254': 'Turkish (Windows)',
  'windows-1255': 'Hebrew (Windows)',
  'windows-1256': 'Arabic (Windows)',
  'windows-1257': 'Baltic (Windows)',
  shift_jis: 'Japanese (Shift JIS)',
  gb18030: 'Chinese, simplified (GB)',
  big5: 'Chinese, traditional (Big5)',
  'euc-kr': 'Korean',
} as const;

export type Encoding = keyof typeof ENCODINGS;

export const ENCODING_LABELS = Object.keys(ENCODINGS) as [Encoding, ...Encoding[]];

/** A text file's characters. */
export interface Decoded {
  text: string;
  /** The encoding that was assumed, if it had to be guessed. Never set for Unicode. */
  guess?: Encoding;
}

const ACCENTED_LINES_SHOWN = 4;

/** Warns that the encoding was guessed, and quotes accented lines so that the host can check the guess. */
export function guessProblems(lines: readonly Line[], guess: Encoding | undefined): Problem[] {
  if (!guess) return [];
  const accented = lines.filter(({ text }) => /\P{ASCII}/u.test(text)).slice(0, ACCENTED_LINES_SHOWN);
  const excerpts = accented.map(({ number, text }) => {
    const start = text.lastIndexOf(' ', text.search(/\P{ASCII}/u) - 15) + 1;
    return `${quote(text.slice(start))} (line ${number})`;
  });
  return [
    warning(
      accented[0]?.number ?? 1,
      `The file is not UTF-8, and is read as ${ENCODINGS[guess]}. Check its accents: ${excerpts.join(', ')}. If they are wrong, choose another encoding in the preview.`,
    ),
  ];
}

export function encodingProblems(lines: readonly Line[]): Problem[] {
  return lines
    .filter(({ text }) => /[\u0080-\u009f\ufffd]/.test(text))
    .map(({ number }) =>
      warning(
        number,
        "This line has characters that can't be shown, so the file was probably saved in another encoding. Choose its encoding in the preview, or save it as UTF-8.",
      ),
    );
}

/** Counts the lines without allocating a string for each. */
export function countLines(text: string): number {
  let [feeds, returns] = [0, 0];
  for (let index = 0; index < text.length; index++) {
    if (text[index] === '\n') feeds++;
    else if (text[index] === '\r') returns++;
  }
  return Math.max(feeds, returns);
}
