import { strToU8, zipSync } from 'fflate';

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const zipped = (parts) =>
  zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([name, part]) => [name, typeof part === 'string' ? strToU8(part) : part]),
    ) as never,
  );
const OOXML = 'http://schemas.openxmlformats.org';

/** Makes a Word file. A block is a string, `{ text, style, isBold, level, picture }`, or a list of rows for a table. */
export function word(blocks) {
  const pictures: Uint8Array[] = [];
  const drawing = (picture) =>
    `<w:r><w:drawing><wp:inline><a:graphic><a:graphicData><pic:pic><pic:blipFill><a:blip r:embed="p${pictures.push(picture)}"/></pic:blipFill></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`;
  const paragraph = (block) => {
    const { text = '', style, isBold, level, picture } = typeof block === 'string' ? { text: block } : block;
    const numbering =
      level === undefined ? '' : `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr>`;
    return `<w:p><w:pPr>${style ? `<w:pStyle w:val="${style}"/>` : ''}${numbering}</w:pPr><w:r>${isBold ? '<w:rPr><w:b/></w:rPr>' : ''}<w:t>${escaped(text)}</w:t></w:r>${picture ? drawing(picture) : ''}</w:p>`;
  };
  const table = (rows) =>
    `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;
  const body = blocks.map((block) => (Array.isArray(block) ? table(block) : paragraph(block))).join('');
  const main = `xmlns:w="${OOXML}/wordprocessingml/2006/main"`;
  return zipped({
    '[Content_Types].xml': '<Types/>',
    'word/document.xml': `<w:document ${main} xmlns:r="${OOXML}/officeDocument/2006/relationships" xmlns:wp="${OOXML}/drawingml/2006/wordprocessingDrawing" xmlns:a="${OOXML}/drawingml/2006/main" xmlns:pic="${OOXML}/drawingml/2006/picture"><w:body>${body}</w:body></w:document>`,
    'word/numbering.xml': `<w:numbering ${main}><w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl><w:lvl w:ilvl="1"><w:numFmt w:val="lowerLetter"/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`,
    'word/_rels/document.xml.rels': `<Relationships xmlns="${OOXML}/package/2006/relationships">${pictures.map((_, index) => `<Relationship Id="p${index + 1}" Type="${OOXML}/officeDocument/2006/relationships/image" Target="media/image${index + 1}.png"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(pictures.map((picture, index) => [`word/media/image${index + 1}.png`, picture])),
  });
}

/** Makes an ODS file. A row is a list of its cells' texts, or a string of raw XML. */
export function openSheet(rows: (string[] | string)[]) {
  const cell = (text) =>
    `<table:table-cell>${text
      .split('\n')
      .map((line) => `<text:p>${escaped(line)}</text:p>`)
      .join('')}</table:table-cell>`;
  const body = rows.map((row) =>
    typeof row === 'string' ? row : `<table:table-row>${row.map(cell).join('')}</table:table-row>`,
  );
  return zipped({
    mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
    'content.xml': `<office:document-content><office:spreadsheet><table:table table:name="Quiz">${body.join('')}</table:table></office:spreadsheet></office:document-content>`,
  });
}

export function siGame(questions: string, media = {}) {
  return zipped({
    'content.xml': `<package><rounds><round name="First"><themes><theme name="Birds"><questions>${questions}</questions></theme></themes></round></rounds></package>`,
    ...media,
  });
}
