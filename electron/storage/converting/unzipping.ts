import { sumBy } from 'es-toolkit';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { unescape } from 'node:querystring';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { Entry } from 'yauzl';
import type { Content } from '@shared/formats/content';
import { readOpenSheets } from '@shared/formats/converters/ods';
import { readPage } from '@shared/formats/converters/page';
import { readSiGame } from '@shared/formats/converters/sigame';
import { readWorkbook, WORKBOOK_PARTS } from '@shared/formats/converters/xlsx';
import { checkCount, UnreadableFile } from '@shared/formats/problems';
import { mediaKindOf, mostBytesOf } from '@shared/formats/questions/question-media';
import { formatMegabytes, LIMITS } from '@shared/limits';
import { writeLarge } from '../write-whole';
import { withZip, type Zip } from '../zip';

const isWithinLimit = (name: string, { uncompressedSize }: Entry): boolean => {
  const kind = mediaKindOf(name);
  return kind !== undefined && uncompressedSize <= mostBytesOf(kind);
};

/** A picture or a clip is named by what it holds, since every document has an image1.png, and a name can give the answer away. */
function mediaIn({ entries }: Zip): Map<string, { name: string; entry: Entry }> {
  const media = [...entries].filter(([name, entry]) => isWithinLimit(name, entry));
  if (sumBy(media, ([, entry]) => entry.uncompressedSize) > LIMITS.packBytes)
    throw new UnreadableFile(
      `Unpacked, it is larger than the limit of ${formatMegabytes(LIMITS.packBytes)}.`,
    );
  return new Map(
    media.map(([name, entry]) => [
      // SIGame writes its entries' names as addresses.
      unescape(name),
      {
        entry,
        name: `${entry.crc32.toString(16)}-${entry.uncompressedSize}${path.extname(name).toLowerCase()}`,
      },
    ]),
  );
}

async function textsIn({ entries, chunksOf }: Zip, names: RegExp): Promise<Map<string, string>> {
  const wanted = [...entries].filter(([name]) => names.test(name));
  if (sumBy(wanted, ([, entry]) => entry.uncompressedSize) > LIMITS.bankBytes)
    throw new UnreadableFile(
      `Unpacked, it is larger than the limit of ${formatMegabytes(LIMITS.bankBytes)}.`,
    );
  const texts = new Map<string, string>();
  for (const [name, entry] of wanted) texts.set(name, await text(chunksOf(entry)));
  return texts;
}

async function readWord(zip: Zip, nameOf: (entry: string) => string | undefined): Promise<Content> {
  const parts = await textsIn(zip, /\.(xml|rels)$/);
  checkCount(
    [...parts.values()].join(''),
    /<\w/g,
    LIMITS.documentParts,
    'paragraphs and pieces of formatting',
  );
  const { default: mammoth } = await import('mammoth');
  // Given the parts in place of the file, the library unpacks nothing that has not been held to the limits.
  const file = {
    exists: (name: string) => parts.has(name),
    read: (name: string) => Promise.resolve(parts.get(name) ?? nameOf(name) ?? path.basename(name)),
  };
  const { value } = await mammoth.convertToHtml({ file } as never, {
    includeEmbeddedStyleMap: false,
    styleMap: ["p[style-name='Title'] => h1:fresh", 'strike => !'],
    convertImage: mammoth.images.imgElement(async (image) => ({ src: await image.read('utf-8') })),
  });
  return readPage(value);
}

async function contentIn(zip: Zip, nameOf: (entry: string) => string | undefined): Promise<Content> {
  const names = [...zip.entries.keys()];
  if (names.includes('xl/workbook.xml'))
    return { sheets: readWorkbook(await textsIn(zip, WORKBOOK_PARTS)), problems: [] };
  if (names.some((name) => /^word\/document\d*\.xml$/.test(name))) return readWord(zip, nameOf);
  const xml = (await textsIn(zip, /^content\.xml$/)).get('content.xml') ?? '';
  if (xml.includes('<office:spreadsheet')) return { sheets: readOpenSheets(xml), problems: [] };
  if (xml.includes('<package')) return readSiGame(xml, nameOf);
  throw new UnreadableFile(
    'This is no workbook, Word document or SIGame pack. Save it as XLSX or CSV, or from Word as DOCX.',
  );
}

export function unzip(file: string): Promise<Content> {
  return withZip(file, async (zip) => {
    const media = mediaIn(zip);
    const content = await contentIn(zip, (entry) => media.get(unescape(entry))?.name);
    return { ...content, media: Array.from(media.values(), ({ name }) => name) };
  });
}

/** Writes those of a document's pictures and clips that are `wanted`, unless the folder has them. */
export function extract(file: string, wanted: readonly string[], folder: string): Promise<void> {
  return withZip(file, async (zip) => {
    for (const { name, entry } of mediaIn(zip).values())
      if (wanted.includes(name) && !existsSync(path.join(folder, name)))
        await writeLarge(path.join(folder, name), (to) => pipeline(zip.chunksOf(entry), to));
  });
}
