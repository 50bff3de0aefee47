export interface Box {
  width: number;
  height: number;
  largest: number;
  mostLines: number;
  lineHeight: number;
}

export interface Fitted {
  lines: string[];
  size: number;
  /** How much the letters are narrowed, as a factor. */
  squeeze: number;
}

type Measure = (line: string) => number;

/** An extra line has to buy this much size to be worth the break. */
const WORTH_A_BREAK = 1.15;
const WORTH_A_TYPED_BREAK = 1.4;
const LONGEST_WORD = 24;
/** What the back row can read. Letters are narrowed before they go below it, down to half their width. */
const SMALLEST = 24;
const NARROWEST = 0.5;
const WRITTEN_WITHOUT_SPACES = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

export function fitLines(lines: string[], box: Box, measure: Measure): Fitted {
  const byWidth = box.width / Math.max(...lines.map((line) => measure(line.trimEnd())));
  const size = Math.floor(
    Math.min(
      box.largest,
      box.height / (lines.length * box.lineHeight),
      Math.max(byWidth, Math.min(SMALLEST, byWidth / NARROWEST)),
    ),
  );
  return { lines, size, squeeze: Math.min(1, byWidth / size) };
}

/** Higher is easier to read. */
const merit = ({ size, squeeze }: Fitted): number =>
  size < SMALLEST ? (size * squeeze) / SMALLEST : size * squeeze;

/** Places to break: after spaces and hyphens, and anywhere in Japanese or in a run too long to be a word. */
function piecesOf(text: string): string[] {
  const letters = (word: string): string[] =>
    Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);
  return text
    .split(/(?<=[^\S\u00a0\u202f]|-)(?=\S)/u)
    .flatMap((word) =>
      word.length > LONGEST_WORD || WRITTEN_WITHOUT_SPACES.test(word) ? letters(word) : word,
    );
}

function wrap(pieces: readonly string[], width: number, measure: Measure): string[] {
  const lines: string[] = [];
  let line = '';
  for (const piece of pieces) {
    if (line !== '' && measure((line + piece).trimEnd()) > width) {
      lines.push(line);
      line = '';
    }
    line += piece;
  }
  return [...lines, line];
}

/** The most even split into at most so many lines. */
function balance(text: string, count: number, measure: Measure): string[] {
  const pieces = piecesOf(text);
  for (let width = measure(text) / count; ; width = width * 1.04 + 0.01) {
    const lines = wrap(pieces, width, measure);
    if (lines.length <= count) return lines;
  }
}

/** Keeps the lines that were typed, and breaks a long one further only where that makes all of them much larger. */
function fitTyped(typed: readonly string[], box: Box, measure: Measure): Fitted {
  // An indent must not collapse.
  const lines = typed.map((line) => `${line.replace(/^ +/, (indent) => '\u00a0'.repeat(indent.length))} `);
  const widest = Math.max(...lines.map(measure));
  let best = fitLines(lines, box, measure);
  for (let parts = 2; parts <= box.mostLines; parts++) {
    const broken = lines.flatMap((line) =>
      balance(line, Math.ceil((measure(line) * parts) / widest), measure),
    );
    const fitted = fitLines(broken, box, measure);
    if (merit(fitted) > merit(best) * WORTH_A_TYPED_BREAK) best = fitted;
  }
  return best;
}

/** Breaks and sizes a text to be as large as its box allows. The lines join back into the text. */
export function fit(text: string, box: Box, measure: Measure): Fitted {
  if (text.includes('\n')) return fitTyped(text.split('\n'), box, measure);
  let best = fitLines([text], box, measure);
  for (let count = 2; count <= box.mostLines && best.size * best.squeeze < box.largest; count++) {
    const broken = fitLines(balance(text, count, measure), box, measure);
    if (merit(broken) > merit(best) * WORTH_A_BREAK) best = broken;
  }
  return best;
}

/** For a tag with no room for a long name, whose seat's colour tells the rest. */
export function shortened(name: string, most: number): string {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  return letters.length > most
    ? `${letters
        .slice(0, most - 1)
        .join('')
        .trimEnd()}…`
    : name;
}
