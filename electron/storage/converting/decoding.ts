import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import type { Decoded, Encoding } from '@shared/formats/encodings';
import { DOS_END_OF_FILE } from '@shared/formats/lines';

/** Given every encoding to choose from, the library takes short files for EBCDIC. */
const CANDIDATES = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252', 'macroman'];
const NAMES: Record<string, string> = {
  ascii: 'utf-8',
  MacRoman: 'macintosh',
  'Windows-1252': 'windows-1252',
};

export function decode(bytes: Uint8Array, chosen?: Encoding): Decoded {
  // The original programs end their files with a mark that no text has.
  const text = bytes.filter((byte) => byte !== DOS_END_OF_FILE.charCodeAt(0));
  const found =
    chosen ??
    chardet.detect(text, { includeEncodings: CANDIDATES, maxBytes: text.length + 1 }).encoding ??
    'utf-8';
  const encoding = NAMES[found] ?? found;
  return {
    text: iconv.decode(bytes, encoding),
    ...(!chosen && !/^utf/i.test(encoding) && { guess: encoding as Encoding }),
  };
}
