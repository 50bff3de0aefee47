import { fileTypeFromBuffer } from 'file-type';
import { parseFile } from 'music-metadata';
import type { Folders } from '../../storage/folders';
import { DISK } from '../../storage/disk';

/** What a picture or a clip really is, whatever it is called: `AVI`, or `MOV (apch)`. */
export async function formatOf(_folders: Folders, file: string): Promise<string | undefined> {
  const type = await fileTypeFromBuffer(DISK.read(file, 4096));
  const tracks = await parseFile(file, { skipCovers: true }).then(
    ({ format }) => [...format.trackInfo.map(({ codecName }) => codecName), format.codec],
    () => [],
  );
  const codecs = [...new Set(tracks.flatMap((name) => name?.replace(/[<>]/g, '') ?? []))];
  return type && `${type.ext.toUpperCase()}${codecs.length > 0 ? ` (${codecs.join(', ')})` : ''}`;
}
