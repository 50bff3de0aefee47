import { crc32 } from 'node:zlib';
import { type Entry, openPromise, type ZipFile } from 'yauzl';
import { UnreadableFile } from '@shared/formats/problems';
import { formatNumber } from '@shared/kit/money';
import { LIMITS } from '@shared/limits';
import { causeOf } from './failures';

const DAMAGED = 'The file is damaged or cut short. Copy or save it again.';

export interface Zip {
  /** By name. */
  entries: Map<string, Entry>;
  chunksOf: (entry: Entry) => AsyncGenerator<Buffer>;
}

/** The zip library checks an entry's size, and this function checks its checksum. */
async function* chunksOf(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  let checksum = 0;
  for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== entry.crc32) throw new UnreadableFile(DAMAGED);
}

/** Whatever goes wrong is thrown as UnreadableFile. */
export async function withZip<T>(file: string, work: (zip: Zip) => Promise<T>): Promise<T> {
  let close: (() => void) | undefined;
  try {
    // No name is used as a path unchecked, and our own checks give clearer messages.
    const zip = await openPromise(file, { autoClose: false, decodeStrings: false });
    close = () => zip.close();
    if (zip.entryCount > LIMITS.packFiles)
      throw new UnreadableFile(`It holds more than ${formatNumber(LIMITS.packFiles)} files.`);
    const entries = new Map<string, Entry>();
    for await (const entry of zip.eachEntry()) entries.set(String(entry.fileName), entry);
    return await work({ entries, chunksOf: (entry) => chunksOf(zip, entry) });
  } catch (failure) {
    if (failure instanceof UnreadableFile) throw failure;
    throw new UnreadableFile(
      'syscall' in (failure as Error) ? `It can't be unpacked: ${causeOf(failure)}.` : DAMAGED,
    );
  } finally {
    close?.();
  }
}
