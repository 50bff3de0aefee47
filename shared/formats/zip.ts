import { Unzip, UnzipInflate } from 'fflate';
import { formatMegabytes } from '../limits';
import { UnreadableFile } from './problems';

/** Deflate shrinks at most about 1,000 to 1, so one step overshoots a limit by little. */
const STEP_BYTES = 4096;
const MOST_ENTRIES = 1000;

export function isZip(bytes: Uint8Array): boolean {
  return [0x50, 0x4b, 0x03, 0x04].every((byte, index) => bytes[index] === byte);
}

/** The start of a zip file as text, in which the first entries' names can be seen. */
export function zipHead(bytes: Uint8Array): string {
  return isZip(bytes) ? String.fromCharCode(...bytes.subarray(0, 4096)) : '';
}

/** Such a file begins by naming its type. */
export function isOpenDocument(bytes: Uint8Array): boolean {
  return zipHead(bytes.subarray(0, 200)).includes('application/vnd.oasis.opendocument');
}

/** A zip file ends with a record of 22 bytes, and perhaps a comment. */
function hasEnding(bytes: Uint8Array): boolean {
  const tail = bytes.subarray(-66_000);
  return tail.some(
    (byte, index) =>
      byte === 0x50 &&
      tail[index + 1] === 0x4b &&
      tail[index + 2] === 5 &&
      tail[index + 3] === 6 &&
      index + 22 <= tail.length,
  );
}

function joined(chunks: Uint8Array[], size: number): Uint8Array {
  const whole = new Uint8Array(size);
  chunks.reduce((offset, chunk) => (whole.set(chunk, offset), offset + chunk.length), 0);
  return whole;
}

/** Unpacks in memory, counting what really comes out, since the sizes that a zip file states can lie. `limitOf` gives 0 to skip an entry. */
export function unzipWithin(
  bytes: Uint8Array,
  mostBytes: number,
  limitOf: (name: string) => number,
): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  let [total, entries, unfinished] = [0, 0, 0];
  const unzip = new Unzip((file) => {
    if (++entries > MOST_ENTRIES) throw new UnreadableFile(`It holds more than ${MOST_ENTRIES} files.`);
    const limit = file.name.endsWith('/') ? 0 : limitOf(file.name);
    if (limit === 0) return;
    const chunks: Uint8Array[] = [];
    let size = 0;
    unfinished++;
    file.ondata = (failure, chunk, final) => {
      if (failure) throw failure;
      size += chunk.length;
      total += chunk.length;
      if (total > mostBytes)
        throw new UnreadableFile(`Unpacked, it is larger than the limit of ${formatMegabytes(mostBytes)}.`);
      if (size > limit)
        throw new UnreadableFile(
          `Unpacked, ${file.name} is larger than the limit of ${formatMegabytes(limit)}.`,
        );
      chunks.push(chunk);
      if (!final) return;
      files.set(file.name, joined(chunks, size));
      unfinished--;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let start = 0; start < bytes.length; start += STEP_BYTES)
      unzip.push(bytes.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= bytes.length);
    if (unfinished > 0 || !hasEnding(bytes)) throw new Error('cut short');
  } catch (failure) {
    throw failure instanceof UnreadableFile
      ? failure
      : new UnreadableFile('The file is damaged or cut short. Copy or save it again.');
  }
  return files;
}
