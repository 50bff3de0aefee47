import { Parser } from 'htmlparser2';
import { LIMITS } from '../../limits';
import type { Content } from '../content';
import type { Line } from '../lines';
import { BLOCK_TAG, scripted, UNSEEN_TAG } from '../markup';
import { UnreadableFile } from '../problems';
import { checkRowCount, tableRow, type Worksheet } from '../table';

const TYPED_NUMBER = /^(q(uestion)? ?)?\d{1,4}[.):]\s/i;
const STARTS_AGAIN = /^(#|(round|manche|runde|ronda|answers?|réponses|antworten|respuestas)\b[^?]{0,60}$)/i;
const DEEPEST = 200;

interface List {
  isOrdered: boolean;
  /** True if the list holds a question's choices rather than questions. */
  isInner: boolean;
  count: number;
}

/** Turns a document into the lines that its author would have typed, and its tables. */
class Page {
  readonly lines: Line[] = [];
  readonly sheets: Worksheet[] = [];
  readonly #open: string[] = [];
  readonly #lists: List[] = [];
  #number = 1;
  /** Word starts a new list after each paragraph but continues the numbering, so the count is kept across lists. */
  #numbered = 0;
  #isAfterTypedNumber = false;
  #heading = '';
  #mark = '';
  #text = '';
  #isBold = true;
  #picture: string | undefined;
  #row: string[] | undefined;

  open(tag: string, attributes: Record<string, string>): void {
    if (this.#open.push(tag) > DEEPEST)
      throw new UnreadableFile('The document is nested too deeply to be read.');
    if (BLOCK_TAG.test(tag)) this.#endLine();
    this.#number = Math.max(this.#number, Number(attributes['data-line'] ?? 0));
    if (tag === 'img') this.#picture ??= attributes.src;
    if (/^h\d$/.test(tag)) this.#mark = '# ';
    if (tag === 'blockquote') this.#mark = '> ';
    if (tag === 'li') this.#startItem(Number(attributes.value));
    if (tag === 'ol' || tag === 'ul') this.#startList(tag === 'ol', attributes);
    if (tag === 'table') this.sheets.push({ name: this.#heading, rows: [], hiddenRows: [], isHidden: false });
    if (tag === 'tr') this.#row = [];
  }

  write(text: string): void {
    if (this.#open.some((tag) => UNSEEN_TAG.test(tag))) return;
    if (this.#open.includes('pre'))
      for (const line of text.split('\n')) {
        this.#text += line;
        this.#endLine();
      }
    else this.#text += scripted(text.replace(/\s+/g, ' '), this.#open.at(-1));
    if (/[\p{L}\d]/u.test(text)) this.#isBold &&= this.#open.some((tag) => tag === 'b' || tag === 'strong');
  }

  close(tag: string): void {
    this.#open.pop();
    if (tag === 'td' || tag === 'th') this.#endCell();
    else if (tag === 'tr') this.#endRow();
    else if (BLOCK_TAG.test(tag)) this.#endLine();
    if (/^(li|h\d|blockquote)$/.test(tag)) this.#mark = '';
    if (tag === 'ol' || tag === 'ul') this.#lists.pop();
  }

  end(): void {
    this.#endLine();
  }

  #startList(isOrdered: boolean, { start, type = '1' }: Record<string, string | undefined>): void {
    this.#endLine();
    const isInner = this.#lists.length > 0 || this.#isAfterTypedNumber || type !== '1';
    if (start && !isInner) this.#numbered = Number(start) - 1;
    this.#lists.push({ isOrdered, isInner, count: 0 });
  }

  #startItem(value: number): void {
    const list = this.#lists.at(-1);
    if (!list?.isOrdered) this.#mark = '- ';
    else if (list.isInner) this.#mark = `${String.fromCharCode(97 + (list.count++ % 26))}) `;
    else this.#mark = `${(this.#numbered = value || this.#numbered + 1)}. `;
  }

  #endCell(): void {
    this.#row?.push(this.#text.trim() || (this.#picture ?? ''));
    [this.#text, this.#picture, this.#mark] = ['', undefined, ''];
  }

  #endRow(): void {
    const [row, rows] = [tableRow(this.#number++, this.#row ?? []), this.sheets.at(-1)?.rows ?? []];
    if (row.cells.length > 0) checkRowCount(rows.push(row));
    // A table may be used only for layout, so its text is also kept as ordinary lines.
    for (const text of (this.#row ?? []).flatMap((cell) => cell.split('\n')))
      this.lines.push({ number: row.line, text });
    [this.#row, this.#isBold] = [undefined, true];
  }

  #endLine(): void {
    if (this.#row) return void (this.#text += '\n');
    const own = this.#text.trim().normalize('NFC');
    if (own !== '' || this.#picture) {
      const text = own && this.#mark + own;
      const isBold = this.#isBold && own !== '';
      this.lines.push({ number: this.#number++, text, isBold, picture: this.#picture });
      if (this.lines.length > LIMITS.fileLines)
        throw new UnreadableFile('The document has too many paragraphs.');
      if (STARTS_AGAIN.test(text) && !/^answer ?:/i.test(text)) [this.#numbered, this.#heading] = [0, own];
      if (own !== '' && this.#lists.length === 0) this.#isAfterTypedNumber = TYPED_NUMBER.test(text);
      if (own !== '') this.#mark = '';
    }
    [this.#text, this.#isBold, this.#picture] = ['', true, undefined];
  }
}

export function readPage(html: string): Content {
  const page = new Page();
  new Parser({
    onopentag: (tag, attributes) => page.open(tag, attributes),
    ontext: (text) => page.write(text),
    onclosetag: (tag) => page.close(tag),
  }).end(html);
  page.end();
  return { lines: page.lines, sheets: page.sheets.filter(({ rows }) => rows.length > 0), problems: [] };
}
