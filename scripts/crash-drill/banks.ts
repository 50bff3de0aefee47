import { range } from 'es-toolkit';
import { idOf } from '@shared/kit/quiz';
import type { Saved } from '@shared/protocol/editing';
import type { Remote } from '../driver';

const BANK_SIZE = 12;

let banks = 0;
/** The files that the app refused to save from the editor. */
export const refusedFiles = new Set<string>();

export const LAST_QUESTION = `Is this ${BANK_SIZE - 1} of`;

export const idOfQuestion = (text: string): string =>
  idOf({ text, answer: 'Yes', choices: [], category: '' });

/** Saves a unique bank as the editor does, and returns its name unless the save was refused. Every answer is Yes. */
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
