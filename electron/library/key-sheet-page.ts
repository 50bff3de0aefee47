import { html, raw } from 'hono/html';
import type { Action } from '@shared/input/actions';
import { labelChord, type Layout } from '@shared/input/chords';
import { keyedRows } from '@shared/input/key-sheet';

const STYLE = `
  body { margin: 0; font: 7.5pt sans-serif; columns: 2; column-gap: 8mm }
  h1 { margin: 0 0 2mm; font-size: 12pt; column-span: all }
  h2 { margin: 2mm 0 0.5mm; font-size: 8.5pt }
  section { break-inside: avoid }
  p { display: flex; align-items: center; margin: 0; padding: 0.2mm 0; border-top: 0.2mm solid #bbb }
  span { flex: 1 }
  b { min-width: 17mm; margin-left: 1.5mm; font-size: 6.5pt; text-align: center; white-space: pre-line }`;

export function keySheetPage(title: string, actions: readonly Action[], layout: Layout): string {
  const sections = keyedRows(actions).map(([group, rows]) => {
    const lines = rows.map(({ title: does, when, keys }) => {
      const cells = keys.map(
        (chords) => html`<b>${chords.map((chord) => labelChord(chord, layout)).join('\n')}</b>`,
      );
      return html`<p><span>${does} ${when && html`<i>(${when.toLowerCase()})</i>`}</span>${cells}</p>`;
    });
    return html`<section>
      <h2>${group}</h2>
      ${lines}
    </section>`;
  });
  // The template contains no promise, so its result is not a promise either.
  return html`<title>Key sheet</title
    ><style>
      ${raw(STYLE)}
    </style>
    <h1>Big Board: ${title} keys</h1>
    ${sections}` as string;
}
