export interface Line {
  /** Counts from 1, as editors do. */
  number: number;
  text: string;
}

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const DOS_END_OF_FILE = '\u001a';

// Bytes 0x80 to 0x9f. Spelt out because some Node versions decode Windows-1252 as Latin-1.
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

const utf8 = new TextDecoder('utf-8', { fatal: true });

function decodeLine(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join('');
  }
}

/** Line by line, because files pasted together from several sources mix encodings. */
function decodeBytes(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes);
  } catch {
    // Some line is not UTF-8.
  }
  const parts: string[] = [];
  let start = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
  for (let end = start; end < bytes.length; end++) {
    if (bytes[end] === LINE_FEED || bytes[end] === CARRIAGE_RETURN || end === bytes.length - 1) {
      parts.push(decodeLine(bytes.subarray(start, end + 1)));
      start = end + 1;
    }
  }
  return parts.join('');
}

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte order mark, Latin text still gives itself away by a zero in every other byte.
  const sample = bytes.subarray(0, 200);
  const mostlyZero = (offset: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === offset).length > sample.length / 4;
  if (mostlyZero(1)) return 'utf-16le';
  return mostlyZero(0) ? 'utf-16be' : undefined;
}

/** The lines of a text file however it was saved, or undefined if it is not text. */
export function decodeLines(bytes: Uint8Array): Line[] | undefined {
  const order = utf16Order(bytes);
  let text = order ? new TextDecoder(order).decode(bytes) : decodeBytes(bytes);
  let end = text.length;
  while (text[end - 1] === '\0') end--;
  text = text.slice(0, end);
  if (text.includes('\0')) return undefined;

  const lines = text
    .replaceAll(DOS_END_OF_FILE, '')
    .replaceAll('\u00a0', ' ')
    .normalize('NFC')
    .split(/\r*\n|\r/);
  if (lines.at(-1) === '') lines.pop();
  return lines.map((line, index) => ({ number: index + 1, text: line }));
}
