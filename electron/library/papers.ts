import { html, raw } from 'hono/html';
import { renderSVG } from 'uqr';
import type { Evening } from '@shared/evening/evening';
import type { Tonight } from '@shared/evening/tonight';
import { common, inCrowd, onPaper } from '@shared/kit/common-words';
import { locale } from '@shared/kit/locale';
import type { Paper, PrintedQuestion, PrintedRound } from '@shared/kit/papers';
import { refuse } from '@shared/refusal';
import type { SmallPictures } from './small-pictures';
import { dataUrlOf } from './tickets';

const STYLE = `
  @page { margin: 14mm }
  body { margin: 0 0.5mm; font: 11pt/1.35 sans-serif }
  section { break-after: page }
  section:last-child { break-after: auto }
  header { display: flex; justify-content: space-between; align-items: baseline; gap: 8mm; border-bottom: 0.6mm solid; margin-bottom: 4mm }
  h1 { margin: 0; font-size: 18pt }
  ol { margin: 0; padding-left: 10mm }
  li { break-inside: avoid; margin-bottom: 4mm }
  li::marker { font-weight: bold }
  p { margin: 0; white-space: pre-wrap }
  small { color: #444 }
  .script img { float: right; height: 18mm; margin-left: 4mm }
  .script li { clear: both }
  .line { flex: 1; border-bottom: 0.3mm solid }
  .row { display: flex; align-items: end; gap: 4mm; height: 11mm }
  .box { width: 9mm; height: 9mm; border: 0.3mm solid }
  .sheet { font-size: 13pt }
  .pictures, .cards { display: grid; grid-template-columns: 1fr 1fr; gap: 5mm 8mm }
  figure { margin: 0; break-inside: avoid }
  figure img { width: 100%; height: 39mm; object-fit: contain; object-position: left }
  .card { display: grid; justify-items: center; align-content: center; gap: 3mm; height: 112mm; padding: 0 4mm; border: 0.3mm dashed; text-align: center; break-inside: avoid; overflow-wrap: anywhere }
  .card svg { width: 58mm }`;

type Html = ReturnType<typeof html>;
type PictureOf = (question: PrintedQuestion) => Html | undefined;

const hasPicture = ({ exhibit }: PrintedQuestion): boolean => exhibit?.kind === 'picture';

const page = (title: string, evening: string, body: Html): Html =>
  html`<section>
    <header>
      <h1 dir="auto">${title}</h1>
      <span dir="auto">${evening}</span>
    </header>
    ${body}
  </section>`;

function hintFor({ form }: PrintedQuestion): string {
  return form && form !== 'typed' ? onPaper(form) : '';
}

function scriptOf({ questions }: PrintedRound, pictureOf: PictureOf): Html {
  const item = (question: PrintedQuestion): Html => {
    const { text, choices, answer, notes, points, exhibit } = question;
    const aside = [
      common('points', { count: points }),
      hintFor(question),
      hasPicture(question) ? '' : exhibit?.name,
      notes,
    ];
    return html`<li>
      ${pictureOf(question)}
      <p dir="auto">${text}</p>
      <p dir="auto">${choices.join('     ')}</p>
      <p dir="auto"><b>➜ ${answer}</b> <small>${aside.filter(Boolean).join(' · ')}</small></p>
    </li>`;
  };
  return html`<ol class="script">
    ${questions.map(item)}
  </ol>`;
}

function sheetOf({ questions }: PrintedRound): Html {
  const lines = questions.map(
    (question) =>
      html`<li>
        <div class="row">
          <span class="line"><small>${hintFor(question)}</small></span
          ><span class="box"></span>
        </div>
      </li>`,
  );
  return html`<div class="sheet">
    <div class="row" style="margin-bottom: 6mm">
      ${inCrowd('teamName')}<span class="line"></span>${onPaper('joker')}<span class="box"></span>
    </div>
    <ol>
      ${lines}
    </ol>
    <div class="row" style="justify-content: end">
      ${onPaper('total')}<span class="box" style="width: 20mm"></span>
    </div>
  </div>`;
}

function handoutOf({ questions }: PrintedRound, pictureOf: PictureOf): Html {
  const figures = questions.map((question, index) =>
    hasPicture(question)
      ? html`<figure>
          ${pictureOf(question)}
          <p dir="auto"><b>${index + 1}.</b> ${question.text}</p>
          <div class="row" style="height: 7mm"><span class="line"></span></div>
        </figure>`
      : '',
  );
  return html`<div class="pictures">${figures}</div>`;
}

/** A team that shares one phone gets a card with its own code. Any other card links to the page for joining. */
function cardsOf(evening: Evening, address: string): Html {
  const { people, season, plan, parts } = evening;
  const { joinAs } = plan.value.crowd;
  const teams = joinAs === 'alone' ? [] : [...people.listed].filter((person) => people.isTeam(person));
  const linkOf = (team: string): string => {
    if (joinAs !== 'teams') return `${address}/join?team=${encodeURIComponent(people.nameOf(team) ?? '')}`;
    const token = season.tokensOf([team])[0]?.at(-1) ?? parts.outside.newToken();
    season.book.change({ phones: { [token]: team } });
    return `${address}/play#${token}`;
  };
  const card = (name: string, link: string): Html =>
    html`<div class="card">
      <span dir="auto">${plan.value.title}</span>
      <h1 dir="auto">${name}</h1>
      ${raw(renderSVG(link))}<span>${inCrowd('scan')}</span><small>${link}</small>
    </div>`;
  const cards =
    teams.length > 0
      ? teams.map((team) => card(people.nameOf(team) ?? '', linkOf(team)))
      : Array.from({ length: 4 }, () => card(inCrowd('playAlong'), `${address}/join`));
  return html`<div class="cards">${cards}</div>`;
}

function roundsFor(paper: Paper, { show }: Tonight): PrintedRound[] {
  const rounds = show.game.crowd?.papers?.(show.state) ?? [];
  if (rounds.length === 0)
    refuse('Only a quiz with rounds can be printed, since any other is drawn as it is played.');
  if (paper === 'sheets') return rounds.filter(({ isTieBreak }) => !isTieBreak);
  const wanted = rounds.filter(({ questions }) => paper === 'script' || questions.some(hasPicture));
  return wanted.length > 0 ? wanted : refuse('No question of this quiz has a picture.');
}

async function picturesIn(rounds: readonly PrintedRound[], pictures: SmallPictures): Promise<PictureOf> {
  const found = new Map<PrintedQuestion, Html>();
  for (const question of rounds.flatMap(({ questions }) => questions.filter(hasPicture))) {
    const picture = await pictures.of(question.exhibit?.file ?? '');
    if (picture) found.set(question, html`<img alt="" src="${dataUrlOf(picture)}" />`);
  }
  return (question) => found.get(question);
}

const LAYOUTS = { script: scriptOf, sheets: sheetOf, pictures: handoutOf };

/** It refuses at once where there is nothing to print. `address` is where guests can reach this computer, if they can. */
export function paperPage(
  paper: Paper,
  tonight: Tonight,
  pictures: SmallPictures,
  address: string | undefined,
): Promise<string> {
  const { title } = tonight.evening.plan.value;
  const whole = async (body: Html | Html[]): Promise<string> =>
    String(
      await html`<html lang="${locale().language}">
        <title>${title}</title
        ><style>
          ${raw(STYLE)}
        </style>
        <body>
          ${body}
        </body>
      </html>`,
    );
  if (paper === 'cards')
    return whole(
      cardsOf(
        tonight.evening,
        address ?? refuse('No phone could use the codes yet. Click Open to this network first.'),
      ),
    );
  const rounds = roundsFor(paper, tonight);
  return picturesIn(rounds, pictures).then((pictureOf) =>
    whole(rounds.map((round) => page(round.title, title, LAYOUTS[paper](round, pictureOf)))),
  );
}
