import type { Line } from '../lines';
import { quote, warning, type Problem } from '../problems';

export interface TextRecord {
  line: number;
  /** The record's non-empty lines, trimmed. The opening mark is removed from the first. */
  texts: string[];
}

/** Cuts a file into records, each of which begins with a mark. */
export function recordsOf(
  lines: readonly Line[],
  begins: (text: string, soFar: TextRecord | undefined) => string | undefined,
  problems: Problem[],
): TextRecord[] {
  const records: TextRecord[] = [];
  for (const { number, text: raw } of lines) {
    const text = raw.replace(/\s+/g, ' ').trim();
    if (text === '') continue;
    const first = begins(text, records.at(-1));
    if (first !== undefined) records.push({ line: number, texts: [first] });
    else if (records.length > 0) records.at(-1)?.texts.push(text);
    else problems.push(warning(number, `${quote(text)} comes before the first question, and is not used.`));
  }
  return records;
}

/** Removes a leading number, so that "3. Who wrote Emma?" becomes "Who wrote Emma?". */
export function withoutNumbering(text: string): string {
  return text.replace(/^((q|question|frage|pregunta) ?\d{0,4}([.)]| ?:)|[fp] ?:|\d{1,4}[.)]) /i, '');
}
