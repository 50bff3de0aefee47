import { readFileSync } from 'node:fs';
import path from 'node:path';

/** What each table that the app exports is first called. */
export const REPORTS = {
  log: 'Show log.csv',
  evening: 'Standings.csv',
  winnings: 'Winnings.csv',
  season: 'Season.csv',
  crowd: 'Crowd.csv',
};

const FIRST_HEADINGS = /^\ufeff(Time,Action|Place,Player|Player,Game|Place[,;]Name)[,;]/;

/** Whether the app exported this file. The headings are checked too, since a host's own file may have the same name. */
export function isReport(file: string): boolean {
  const name = path.basename(file).replace(/ \(\d+\)/, '');
  return Object.values(REPORTS).includes(name) && FIRST_HEADINGS.test(readFileSync(file, 'utf8'));
}
