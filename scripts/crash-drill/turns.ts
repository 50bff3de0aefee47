import { range } from 'es-toolkit';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Args } from '@shared/call';
import type { Entry } from '@shared/evening/tables/contests';
import type { QuestionTimeView } from '@shared/games/question-time/views';
import { idOf } from '@shared/kit/quiz';
import type { Saved } from '@shared/protocol/editing';
import { namesIn } from '../../electron/storage/disk';
import { unframe } from '../../electron/storage/line-frame';
import { hostViewOf } from '../clients';
import { Remote, until } from '../driver';

const BANK_SIZE = 12;
/** The drill never redoes anything. */
const IDLE_AUTOMATION = { on: 'redo', deed: { kind: 'scene', scene: 'None' } };

/** What one finished turn has stored. */
export interface Turn {
  number: number;
  /** The journal of its quiz. */
  quiz: string;
  /** The file that it saved from the editor, unless the disk refused. */
  saved: string | undefined;
  /** The first question that it asked, from the bank that it loaded. */
  asked: string;
  /** The token of a guest who joined, and answered that question. */
  guest: string;
}

/** For what is rightly refused while a file is away or unsaved. */
async function insist(remote: Remote, id: string, args: Args): Promise<void> {
  await until(`${id} to be accepted`, async () => (await remote.post('/api/command', { id, args })).ok);
}

let banks = 0;
/** The editor's files whose saving was refused. */
export const refusedFiles = new Set<string>();

/** Saves a bank that is like no other, as the editor does. Every answer is Yes. */
export async function saveBank(remote: Remote): Promise<string | undefined> {
  const name = `Bank ${++banks}.csv`;
  const rows = range(BANK_SIZE).map((index) => [
    '',
    '',
    `Is this ${index} of bank ${banks}?`,
    'Yes',
    'No',
    'Never',
  ]);
  const response = await remote.post('/files/document', { kind: 'questions', name, rows, replacing: null });
  if (((await response.json()) as Saved).result === 'saved') return name;
  refusedFiles.add(name);
  return undefined;
}

async function postAsGuest(remote: Remote, route: string, body: object, token = ''): Promise<Response> {
  const response = await fetch(`${remote.address}/api/crowd/${route}`, {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { Authorization: `Bearer ${token}` },
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

async function joinAndAnswer(remote: Remote, name: string): Promise<string> {
  const { token } = (await (await postAsGuest(remote, 'join', { name })).json()) as { token: string };
  await postAsGuest(remote, 'answer', { choice: 1 }, token);
  return token;
}

/** The running order, the season and the links. None of these changes does anything on air. */
async function changePlans(remote: Remote, number: number): Promise<void> {
  const { order, links } = await hostViewOf(remote);
  const [row] = order.rows;
  const title = String(number);
  if (row) await remote.run('order.change', { id: row.id, changes: { title } });
  else await remote.run('order.add', { item: { kind: 'slide', title, skipped: true } });
  await remote.run('season.change', { name: title });
  await remote.run('automation.save', { ...IDLE_AUTOMATION, delayMs: number, id: links.automations[0]?.id });
}

async function playQuiz(
  remote: Remote,
  number: number,
  bank: string,
): Promise<Pick<Turn, 'quiz' | 'asked' | 'guest'>> {
  await remote.run('show.new', {
    game: 'question-time',
    setup: { names: [`Guest ${number}`], options: { arrowTop: 3 } },
  });
  await insist(remote, 'file.load', { path: bank });
  let asked: string | undefined;
  let guest: string | undefined;
  for (
    let view = await remote.state<QuestionTimeView>();
    view.phase !== 'over';
    view = await remote.state()
  ) {
    asked ??= view.question?.text;
    if (view.question) guest ??= await joinAndAnswer(remote, path.parse(bank).name);
    await remote.keys(view.question ? `${view.question.choices.indexOf('No') + 1} Enter` : 'Enter');
  }
  await remote.run('score.set', { player: 1, amount: number });
  return { quiz: (await hostViewOf(remote)).currentShow ?? '', asked: asked ?? '', guest: guest ?? '' };
}

/**
 * Turn N changes something of every stored kind. It plays a quiz for a record of N, and goes back to the long show.
 * There it sets player 2's score to N, spins, makes and undoes a slip, and last gives player 1 their Nth spin.
 */
export async function playTurn(
  remote: Remote,
  number: number,
  longShow: string,
  bank: string,
): Promise<Turn> {
  await remote.run('settings.change', { title: String(number) });
  await remote.run('crowd.change', { open: true });
  await changePlans(remote, number);
  const saved = await saveBank(remote);
  const quiz = await playQuiz(remote, number, bank);
  await insist(remote, 'show.reopen', { name: longShow });
  await remote.run('tournament.set', { slot: 1, text: String(number) });
  await remote.run('score.set', { player: 2, amount: number });
  await remote.keys('Enter Space / Ctrl+Backspace ,');
  return { number, saved, ...quiz };
}

/** The tokens of those who have an answer in the crowd's file. */
function whoAnswered(log: string): Set<string | undefined> {
  const ledger = new Ledger();
  for (const line of log.split('\n').slice(1))
    for (const entry of JSON.parse(unframe(line) ?? '[]') as Entry[]) ledger.add(entry);
  const ids = [...ledger.polls.values()].flatMap(({ replies }) => [...replies.keys()]);
  return new Set(ids.map((id) => ledger.members.get(id)?.key));
}

/** Whatever of these turns is not in the folder, in words. */
export function missingFrom(folder: string, turns: readonly Turn[]): string[] {
  const last = turns.at(-1)?.number;
  if (last === undefined) return [];
  const text = (...names: string[]): string => {
    const file = path.join(folder, ...names);
    return existsSync(file) ? readFileSync(file, 'utf8') : '';
  };
  const reaches = (name: string, field: string): boolean =>
    [...text(name).matchAll(new RegExp(`"${field}": ?"?(\\d+)`, 'g'))].some(
      ([, digits]) => Number(digits) >= last,
    );
  const inBanks = namesIn(path.join(folder, 'banks'))
    .map((name) => text('banks', name))
    .join();
  const [evening, askedIds] = [text('evening.json'), text('asked.json')];
  const answered = whoAnswered(text('crowd.jsonl'));

  const checks: [string, boolean][] = [
    ['the settings', reaches('settings.json', 'title')],
    ['the record', reaches('records.json', 'merit')],
    ['the tournament board', reaches('kept.json', 'score')],
    ['the running order', reaches('order.json', 'title')],
    ['the season', reaches('season.json', 'name')],
    ['the automation', reaches('links.json', 'delayMs')],
    ...turns.flatMap(({ number, quiz, saved, asked, guest }): [string, boolean][] => [
      [`the quiz of turn ${number}`, text('shows', quiz).includes(`Set Guest ${number} to`)],
      [
        `the result of turn ${number}`,
        evening.includes(`"placings":[{"name":"Guest ${number}","score":${number},`),
      ],
      [
        `the file of turn ${number}`,
        saved === undefined || text('boards', saved).includes(`Is this ${BANK_SIZE - 1}`),
      ],
      [`the bank of turn ${number}`, inBanks.includes(asked)],
      [`the guest's answer of turn ${number}`, answered.has(guest)],
      [
        `the asked question of turn ${number}`,
        askedIds.includes(idOf({ text: asked, answer: 'Yes', choices: [], category: '' })),
      ],
    ]),
  ];
  return checks.flatMap(([what, isThere]) => (isThere ? [] : what));
}
