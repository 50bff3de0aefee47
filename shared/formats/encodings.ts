import type { Line } from './decode';
import { type Problem, warning } from './problems';

/** What the host can say that a file was saved in, by the labels of the Encoding Standard. */
export const ENCODINGS = {
  'utf-8': 'Unicode (UTF-8)',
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

export function inUtf8(bytes: Uint8Array, encoding: Encoding | undefined): Uint8Array {
  return encoding ? new TextEncoder().encode(new TextDecoder(encoding).decode(bytes)) : bytes;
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

/** Without making a text of each. */
export function countLines(bytes: Uint8Array): number {
  let [feeds, returns] = [0, 0];
  for (const byte of bytes) {
    if (byte === 0x0a) feeds++;
    else if (byte === 0x0d) returns++;
  }
  return Math.max(feeds, returns);
}
