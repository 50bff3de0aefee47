import { decodeLines } from '../../../formats/decode';
import {
  fileName,
  readFile,
  reportOn,
  type FileFormat,
  type FileReport,
  type Library,
  type LoadOptions,
} from '../../../formats/files';
import { error, hasErrors, quote } from '../../../formats/problems';
import { QUESTION_FORMATS } from '../../../formats/questions';
import { bankOf, type Question, type QuestionBank } from '../../../show/questions';
import { SLIDE_COUNT } from '../ring';
import type { Material, Slot } from '../schemas';
import type { Prize, Slide } from '../slides';
import { BOARD_FORMAT } from './board';
import { PRIZES_FORMAT } from './prizes';
import { defaultsOf, lineOf, SETTINGS_FORMAT } from './settings';
import { TOURNAMENT_FORMAT } from './tournament';

/** In the order that they are tried: a board is a column of numbers too, and a tournament can look like prizes. */
export const FORMATS: readonly FileFormat[] = [
  ...QUESTION_FORMATS,
  SETTINGS_FORMAT,
  BOARD_FORMAT,
  TOURNAMENT_FORMAT,
  PRIZES_FORMAT,
];

/** Reads a chosen file and those that it brings with it, keeping a report on each. */
export class MaterialReader {
  readonly reports: FileReport[] = [];
  readonly banks: QuestionBank[] = [];
  sound: boolean | undefined;
  readonly #library: Library;

  constructor(library: Library) {
    this.#library = library;
  }

  get failed(): boolean {
    return this.reports.some(({ problems }) => hasErrors(problems));
  }

  read(path: string, options: LoadOptions = {}): Material {
    const { kind, items, report } = this.#readOne(path, options);
    if (hasErrors(report.problems)) return {};
    if (kind === 'board') return { boards: boardsOf(report.name, items as Slide[], options.round) };
    if (kind === 'prizes') return { prizes: this.#pairUp(path, items as Prize[]) };
    if (kind === 'tournament') return { tournament: items as Slot[] };
    if (kind === 'questions') {
      const bank = bankOf(items as Question[]);
      this.banks.push(bank);
      return { questions: { id: bank.id, name: report.name, count: items.length } };
    }
    return this.#followSettings(path, items as { key: string; value: string }[], report);
  }

  #readOne(
    path: string,
    options: LoadOptions,
  ): { kind: string | null; items: unknown[]; report: FileReport } {
    const reading = readFile(path, this.#library, FORMATS, options);
    const report = reportOn(path, reading);
    this.reports.push(report);
    return { ...reading, report };
  }

  /** `…1.DAT` is round 1 and `…2.DAT` round 3. A neighbour of another kind is no partner. */
  #pairUp(path: string, items: Prize[]): Material['prizes'] {
    const chosen = { name: fileName(path), items };
    const [, stem, digit, extension = ''] = /^(.*)([12])(\.[^.]*)?$/.exec(chosen.name) ?? [];
    const partnerPath = digit && this.#library.beside(path, `${stem}${digit === '1' ? 2 : 1}${extension}`);
    const partnerKind = partnerPath && readFile(partnerPath, this.#library, FORMATS).kind;
    if (!partnerPath || (partnerKind && partnerKind !== 'prizes')) return { 1: chosen, 3: chosen };

    const partner = {
      name: fileName(partnerPath),
      items: this.#readOne(partnerPath, { as: 'prizes' }).items as Prize[],
    };
    return digit === '1' ? { 1: chosen, 3: partner } : { 1: partner, 3: chosen };
  }

  #followSettings(path: string, entries: { key: string; value: string }[], report: FileReport): Material {
    const { board, prizes, sound, player1, player2, player3, ...settings } = defaultsOf(entries);
    this.sound = sound;
    const follow = (field: 'board' | 'prizes', name: string | undefined): Material => {
      if (name === undefined) return {};
      // A copy of WHAMMY.INI in the user's folder can go on naming the shipped files.
      const found =
        this.#library.beside(path, name) ?? this.#library.beside(this.#library.shipped('WHAMMY.INI'), name);
      if (found) return this.read(found, { as: field });
      const line = lineOf(decodeLines(this.#library.read(path)) ?? [], field);
      report.problems.unshift(error(line, `The ${field} file ${quote(name)} was not found.`));
      return {};
    };
    const names = [player1, player2, player3].map((name) => name ?? null);
    return { settings, names, ...follow('board', board), ...follow('prizes', prizes) };
  }
}

function boardsOf(name: string, slides: Slide[], round: number | undefined): Material['boards'] {
  const first = { name, items: slides.slice(0, SLIDE_COUNT) };
  if (slides.length > SLIDE_COUNT) return { 1: first, 3: { name, items: slides.slice(SLIDE_COUNT) } };
  if (slides.every(({ kind }) => kind === 'spins')) return { 2: first };
  return round === 3 ? { 3: first } : { 1: first };
}
