export interface Line {
  /** Counts from 1, as editors do. In a document, it counts paragraphs. */
  number: number;
  text: string;
  /** True if the whole paragraph of a document is bold. */
  isBold?: boolean;
  /** The name of a picture in this paragraph of a document. */
  picture?: string;
}

export const DOS_END_OF_FILE = '\u001a';

/** Returns undefined if the file is not text. Trailing zeros are ignored, because old programs pad files with them. */
export function linesOf(whole: string): Line[] | undefined {
  let end = whole.length;
  while (whole[end - 1] === '\0') end--;
  const text = whole.slice(whole.startsWith('\ufeff') ? 1 : 0, end);
  if (text.includes('\0')) return undefined;

  const lines = text
    .replaceAll(DOS_END_OF_FILE, '')
    .replaceAll('\u00a0', ' ')
    .normalize('NFC')
    .split(/\r*\n|\r/);
  if (lines.at(-1) === '') lines.pop();
  return lines.map((line, index) => ({ number: index + 1, text: line }));
}

export const joined = (lines: readonly Line[]): string => lines.map(({ text }) => text).join('\n');
