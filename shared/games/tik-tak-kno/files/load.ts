import type { Call } from '../../../call';
import { type FileLoad, loadSingleFile } from '../../../formats/file-load';
import { type FileFormat, type FileSource, type LoadOptions, readFile } from '../../../formats/files';
import { looksLikeIni, type Setting } from '../../../formats/ini';
import { QUESTION_FORMATS, withoutOrders } from '../../../formats/questions';
import { bankOf, type Question, type QuestionBank } from '../../../kit/quiz';
import type { TikTakKnoState } from '../state';
import { DEFAULTS_FILE, settingsOf, TRIVIA_SETTINGS } from './settings';
import { SHIPPED_TAUNTS, type Taunt, TAUNTS_FORMAT } from './taunts';

export const FORMATS: readonly FileFormat[] = [TRIVIA_SETTINGS, TAUNTS_FORMAT, ...QUESTION_FORMATS];

/** Any other INI file is read too, so that the host is told which of its keys are ignored. */
const LOADABLE = [...FORMATS, { ...TRIVIA_SETTINGS, looksLike: looksLikeIni }];

const applying = (name: string, material: object): { call: Call } => ({
  call: { id: 'files.apply', args: { name, ...material } },
});

function takeQuestions(name: string, questions: Question[]): { call: Call; banks: QuestionBank[] } {
  const bank = bankOf(questions);
  return {
    ...applying(name, { questionBank: { id: bank.id, name, count: questions.length } }),
    banks: [bank],
  };
}

export function loadFile(path: string, library: FileSource, options: LoadOptions): FileLoad {
  return loadSingleFile(path, library, LOADABLE, options, ({ kind, name, items, report }) => {
    if (kind === 'settings') return applying(name, { settings: settingsOf(items as Setting[]) });
    if (kind === 'taunts') return applying(name, { script: { name, items } });
    return takeQuestions(name, withoutOrders(items as Question[], report));
  });
}

export function shippedFiles(library: FileSource): Pick<TikTakKnoState, 'settings' | 'script'> {
  const itemsOf = (name: string, as: string): unknown[] =>
    readFile(library.shipped(name), library, FORMATS, { as }).items;
  return {
    settings: { speed: 1, chain: '', ...settingsOf(itemsOf(DEFAULTS_FILE, 'settings') as Setting[]) },
    script: { name: SHIPPED_TAUNTS, items: itemsOf(SHIPPED_TAUNTS, 'taunts') as Taunt[] },
  };
}
