import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { LeagueRow, StandingsRow } from '@shared/protocol/tables';
import { namesIn } from '../../electron/storage/disk';
import { hostViewOf } from '../clients';
import type { Remote } from '../driver';
import { LAST_QUESTION } from './banks';
import type { Found } from './ledger';

// Reads back what the drill's turns stored. Everything but the questions is read through the app, to check its recovery.

export async function read<T>(remote: Remote, route: string): Promise<T> {
  return (await (await remote.get(`/api/${route}`)).json()) as T;
}

const seasonOf = (evening = ''): string => evening.slice(evening.lastIndexOf('-') + 1);

/** The open season's evenings, oldest first. An evening's number is its index in this list. */
export async function eveningsIn(remote: Remote): Promise<{ id: string; isOpen: boolean }[]> {
  const all = await read<{ id: string; isOpen: boolean }[]>(remote, 'evenings');
  const season = seasonOf(all.find(({ isOpen }) => isOpen)?.id);
  return all.filter(({ id }) => seasonOf(id) === season).toReversed();
}

/** The app's own files, without Chromium's, the hidden notes and those that are half written. */
export function filesIn(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => !name.startsWith('.'))
    .flatMap((name) =>
      name.includes('.')
        ? name
        : readdirSync(path.join(folder, name), { recursive: true }).map((each) =>
            path.join(name, String(each)),
          ),
    )
    .filter((file) => /\.(jsonl?|csv)$/.test(file));
}

function questionsIn(folder: string, season: string): [string, unknown][] {
  const texts = (name: string): [string, string][] =>
    namesIn(path.join(folder, name))
      .filter((file) => /\.(jsonl?|csv)$/.test(file) && (name !== 'seasons' || file.startsWith(season)))
      .map((file) => [file, readFileSync(path.join(folder, name, file), 'utf8')]);
  const matches = (name: string, pattern: RegExp): string[] =>
    texts(name).flatMap(([, text]) => [...text.matchAll(pattern)].map(([, match = '']) => match));
  return [
    ...texts('boards').flatMap(([file, text]) => (text.includes(LAST_QUESTION) ? `the file ${file}` : [])),
    ...matches('banks', /Is this 0 of bank (\d+)/g).map((number) => `the show's copy of Bank ${number}.csv`),
    ...matches('seasons', /"([^"]+)":true/g).map((id) => `the asked question ${id}`),
  ].map((fact) => [fact, true]);
}

/** The facts that can be read whichever evening is open. */
export async function foundInFolder(remote: Remote, folder: string): Promise<Found> {
  const evenings = await eveningsIn(remote);
  const { rows } = await read<{ rows: LeagueRow[] }>(remote, 'league');
  await remote.run('season');
  const { preferences, tables } = await hostViewOf(remote);
  await remote.run('close');
  return new Map<string, unknown>([
    ['the number of evenings', evenings.length],
    ['the open evening', evenings.findIndex(({ isOpen }) => isOpen)],
    ['the settings', preferences.lockoutMs],
    ["the season's name", tables?.season.name],
    ...rows.flatMap(({ name, points, total }): [string, unknown][] => [
      [`${name} has points in the league`, points > 0],
      [`${name}'s winnings in the league`, total],
    ]),
    ...questionsIn(folder, seasonOf(evenings[0]?.id)),
  ]);
}

export async function foundInEvening(remote: Remote): Promise<Found> {
  const { preferences, order, production } = await hostViewOf(remote);
  const people = await read<{ name: string }[]>(remote, 'people');
  const { rows } = await read<{ rows: StandingsRow[] }>(remote, 'standings');
  return new Map<string, unknown>([
    ['the title', preferences.title],
    ['the running order', order.rows[0]?.title],
    ['the automation', production.automations[0]?.delayMs],
    ...people.map(({ name }) => [`${name} is here`, true] as const),
    ...rows.map(({ name, points }) => [`${name} has points in the standings`, points > 0] as const),
  ]);
}
