import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Args } from '@shared/call';
import type { QuestionTimeView } from '@shared/games/question-time/views';
import { idOf } from '@shared/kit/quiz';
import { range } from '@shared/lists';
import type { Saved } from '@shared/protocol/editing';
import type { HostView } from '@shared/protocol/views';
import { namesIn } from '../../electron/storage/library';
import { Client } from '../clients';
import { Remote, TOKEN, until } from '../driver';

const BANK_SIZE = 12;

/** What one finished turn has stored. */
export interface Turn {
  number: number;
  /** The journal of its quiz. */
  quiz: string;
  /** The file that it saved from the editor, unless the disk refused. */
  saved: string | undefined;
  /** The first question that it asked, from the bank that it loaded. */
  asked: string;
}

/** The host's view at this very moment. */
export async function hostViewOf({ address }: Remote): Promise<HostView> {
  const client = await Client.open(address, { page: 'console' }, { Authorization: `Bearer ${TOKEN}` });
  client.socket.close();
  const host = client.received.find((message) => message.type === 'snapshot')?.view.host;
  if (!host) throw new Error('No host view came.');
  return host;
}

/** For what is rightly refused while a file is away or unsaved. */
async function insist(remote: Remote, id: string, args: Args): Promise<void> {
  await until(`${id} to be accepted`, async () => (await remote.post('/api/command', { id, args })).ok);
}

let banks = 0;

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
  return ((await response.json()) as Saved).result === 'saved' ? name : undefined;
}

async function playQuiz(remote: Remote, number: number, bank: string): Promise<Pick<Turn, 'quiz' | 'asked'>> {
  await remote.run('show.new', {
    game: 'question-time',
    setup: { names: [`Guest ${number}`], options: { arrowTop: 3 } },
  });
  await insist(remote, 'file.load', { path: bank });
  let asked: string | undefined;
  for (
    let view = await remote.state<QuestionTimeView>();
    view.phase !== 'over';
    view = await remote.state()
  ) {
    asked ??= view.question?.text;
    await remote.keys(view.question ? `${view.question.choices.indexOf('No') + 1} Enter` : 'Enter');
  }
  await remote.run('score.set', { player: 1, amount: number });
  return { quiz: (await hostViewOf(remote)).currentShow ?? '', asked: asked ?? '' };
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
  const saved = await saveBank(remote);
  const quiz = await playQuiz(remote, number, bank);
  await insist(remote, 'show.reopen', { name: longShow });
  await remote.run('tournament.set', { slot: 1, text: String(number) });
  await remote.run('score.set', { player: 2, amount: number });
  await remote.keys('Enter Space / Ctrl+Backspace ,');
  return { number, saved, ...quiz };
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

  const checks: [string, boolean][] = [
    ['the settings', reaches('settings.json', 'title')],
    ['the record', reaches('records.json', 'merit')],
    ['the tournament board', reaches('kept.json', 'score')],
    ...turns.flatMap(({ number, quiz, saved, asked }): [string, boolean][] => [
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
      [
        `the asked question of turn ${number}`,
        askedIds.includes(idOf({ text: asked, answer: 'Yes', choices: [], category: '' })),
      ],
    ]),
  ];
  return checks.flatMap(([what, isThere]) => (isThere ? [] : what));
}
