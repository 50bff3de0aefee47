import { range } from 'es-toolkit';
import { html, raw } from 'hono/html';
import { summaryOf } from '@shared/evening/archive';
import { dateOf } from '@shared/evening/evenings/views';
import { headlineOf } from '@shared/evening/tables/standings';
import { storiesOf, type Story } from '@shared/evening/tables/stories';
import { realPrizesOf } from '@shared/evening/tables/winnings';
import type { Tonight } from '@shared/evening/tonight';
import { common, inOrder, inRecap } from '@shared/kit/common-words';
import { locale } from '@shared/kit/locale';
import { formatNumber, formatScore } from '@shared/kit/money';
import { variablesOf } from '@shared/kit/themes';
import type { Standings, StandingsColumn } from '@shared/protocol/tables';
import { refuse } from '@shared/refusal';

const COLORS = ['#ffd23f', '#ff5c9d', '#4db2ff', '#3fe089', '#ff9d45', '#c496ff'];
/** So that colour is not all that tells the lines apart. */
const DASHES = ['', '14 7', '3 7', '16 6 3 6', '8 8', '22 5'];
const CHART = { width: 760, height: 260, left: 96, edge: 14 };
const MOST_ROWS = 500;

const STYLE = `
  body { margin: 0; background: #0f0b24; color: #fff; font: 17px/1.45 system-ui, sans-serif }
  header { padding: 44px 20px 34px; background: linear-gradient(color-mix(in srgb, var(--set) 70%, #000), #0f0b24); text-align: center }
  main { max-width: 820px; margin: auto; padding: 0 16px 50px }
  h1 { margin: 0; font-size: clamp(32px, 7vw, 60px); line-height: 1.1 }
  h1, td, th, li, header p { overflow-wrap: anywhere }
  h2 { margin: 40px 0 12px; color: #ffd23f }
  header p { margin: 8px 0 0 }
  header b { font-size: 1.6em; color: #ffd23f }
  .scrolls { overflow-x: auto }
  table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
  td, th { padding: 7px 10px; border-bottom: 1px solid #ffffff26; text-align: right }
  td { white-space: nowrap }
  thead th { color: #c9c3ea; font-size: 14px; font-weight: 400; overflow-wrap: normal }
  tbody th { min-width: 8em; text-align: left }
  .first { background: #ffd23f22 }
  figure { margin: 0; padding: 12px; border-radius: 14px; background: #ffffff0f }
  figure > svg { width: 100% }
  text { fill: #c9c3ea; font-size: 16px; text-anchor: end }
  figcaption { display: flex; flex-wrap: wrap; gap: 4px 22px; padding: 4px 8px }`;

type Markup = ReturnType<typeof html>;

const stroke = (index: number): Markup =>
  html`fill="none" stroke="${COLORS[index]}" stroke-width="${index === 0 ? 5 : 3}"
  stroke-dasharray="${DASHES[index]}" stroke-linejoin="round"`;

function chartOf({ title, lines, isMoney }: Story): Markup {
  const { width, height, left, edge } = CHART;
  const all = lines.flatMap(({ scores }) => scores);
  const most = all.reduce((a, b) => Math.max(a, b), 1);
  const least = all.reduce((a, b) => Math.min(a, b), 0);
  // A round number, so that the half is one too.
  const unit = 2 * 10 ** Math.max(0, Math.floor(Math.log10(most)) - 1);
  const top = Math.ceil(most / unit) * unit;
  const yOf = (score: number): number =>
    Math.round(height - edge - ((score - least) / (top - least)) * (height - 2 * edge));
  const pointsOf = (scores: number[]): string =>
    scores
      .map(
        (score, index) =>
          `${Math.round(left + (index * (width - left - edge)) / Math.max(1, scores.length - 1))},${yOf(score)}`,
      )
      .join(' ');
  const rules = range(3)
    .map((half) => (top * half) / 2)
    .map(
      (score) =>
        html`<path d="M${left} ${yOf(score)}H${width - edge}" stroke="#ffffff30" /><text
            x="${left - 10}"
            y="${yOf(score) + 5}"
            >${formatScore(score, isMoney)}</text
          >`,
    );
  return html`<figure>
    <svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${title}">
      ${rules}
      ${lines.map(({ scores }, index) => html`<polyline points="${pointsOf(scores)}" ${stroke(index)} />`).toReversed()}
    </svg>
    <figcaption>
      ${lines.map(
        ({ name, scores }, index) =>
          html`<span
            ><svg width="40" height="10" aria-hidden="true"><path d="M0 5H40" ${stroke(index)} /></svg>
            <bdi>${name}</bdi> <b>${formatScore(scores.at(-1) ?? 0, isMoney)}</b></span
          >`,
      )}
    </figcaption>
  </figure>`;
}

function tableOf({ columns, rows }: Standings): Markup {
  const shown = columns.flatMap((column, index) =>
    rows.some(({ cells }) => cells[index] !== null) ? { ...column, index } : [],
  );
  const titleOf = ({ kind, title }: StandingsColumn): string => (kind === 'game' ? title : inRecap(kind));
  return html`<div class="scrolls">
    <table>
      <thead>
        <tr>
          <td></td>
          <td></td>
          ${shown.map((column) => html`<th>${titleOf(column)}</th>`)}
          <th>${inRecap('total')}</th>
        </tr>
      </thead>
      <tbody>
        ${rows.slice(0, MOST_ROWS).map(
          ({ place, name, points, cells }) =>
            html`<tr class="${place === 1 && points > 0 ? 'first' : ''}">
              <td>${place}</td>
              <th dir="auto">${name}</th>
              ${shown.map(({ index }) => html`<td>${typeof cells[index] === 'number' ? formatNumber(cells[index]) : ''}</td>`)}
              <td><b>${formatNumber(points)}</b></td>
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

/** The evening as one web page that needs no server, no script and no other file. Whatever people typed is escaped. */
export function recapOf(tonight: Tonight): string {
  const { evening, supplier, show, showName } = tonight;
  const { title, theme, brand } = evening.plan.value;
  const headline = headlineOf(evening, evening.played);
  const standings = { ...headline, rows: headline.rows.filter(({ hasResult }) => hasResult) };
  if (standings.rows.length === 0) refuse('The evening has no results yet.');
  const winners = standings.rows
    .filter(({ place, points }) => place === 1 && points > 0)
    .map(({ name }) => name);
  const stories = storiesOf(evening, (name) => (name === showName ? show : evening.parts.shelf.read(name)));
  const prizes = realPrizesOf(evening, supplier);
  const { language } = locale();
  const { set = '#4a19c8' } = variablesOf({ theme, brand, colors: {} });
  // The template contains no promise, so its result is not a promise either.
  return html`<!doctype html>
    <html lang="${language}" style="--set: ${set}">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width" />
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
      <title>${title}</title>
      <style>
        ${raw(STYLE)}
      </style>
      <header>
        <h1 dir="auto">${title}</h1>
        <p>${new Date(dateOf(summaryOf(evening))).toLocaleDateString(language, { dateStyle: 'full' })}</p>
        ${winners.length > 0 ? html`<p>${common(winners.length > 1 ? 'winners' : 'winner')}<br /><b dir="auto">${winners.join(' & ')}</b></p>` : ''}
      </header>
      <main>
        <h2>${common(standings.of === 'teams' ? 'teamStandings' : 'standings')}</h2>
        ${tableOf(standings)}
        ${stories.map(
          (story) =>
            html`<section>
              <h2 dir="auto">${story.title}</h2>
              ${chartOf(story)}
              <ul>
                ${story.moments.map((moment) => html`<li>${moment}</li>`)}
              </ul>
            </section>`,
        )}
        ${
          prizes.length > 0
            ? html`<h2>${inOrder('prizes')}</h2>
                <table>
                  ${prizes.map(
                    ({ prize, winner }) =>
                      html`<tr>
                        <th dir="auto">${prize}</th>
                        <th dir="auto">${winner}</th>
                      </tr>`,
                  )}
                </table>`
            : ''
        }
      </main>
    </html>` as string;
}
