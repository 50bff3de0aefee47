import { linesOf } from '../../../formats/lines';
import {
  type FileFormat,
  fileName,
  type FileReport,
  isRoundOfPair,
  type FileSource,
  type LoadOptions,
  partnerOf,
  readFile,
  reportOn,
} from '../../../formats/files';
import { error, hasErrors, quote, warning } from '../../../formats/problems';
import { QUESTION_FORMATS, withoutOrders } from '../../../formats/questions';
import { WORDS_FORMAT } from '../../../formats/words';
import { bankOf, type Question, type QuestionBank } from '../../../kit/quiz';
import { SLIDE_COUNT } from '../rules/ring';
import { HIGH_BOARD } from '../rules/rounds';
import type { Material, Slot } from '../rules/schemas';
import type { Prize, Slide } from '../rules/slides';
import { BOARD_FORMAT } from './board';
import { PRIZES_FORMAT } from './prizes';
import { defaultsOf, lineOf, SETTINGS_FORMAT } from './settings';
import { TOURNAMENT_FORMAT } from './tournament';

/** The formats in the order that they are tried. The order matters because boards, tournaments and prizes can look alike. */
export const FORMATS: readonly FileFormat[] = [
  ...QUESTION_FORMATS,
  SETTINGS_FORMAT,
  BOARD_FORMAT,
  TOURNAMENT_FORMAT,
  PRIZES_FORMAT,
  WORDS_FORMAT,
];

/** Reads a chosen file and any files that it names or pairs with, and keeps a report on each. */
export class MaterialReader {
  readonly reports: FileReport[] = [];
  readonly banks: QuestionBank[] = [];
  sound: boolean | undefined;
  readonly #library: FileSource;

  constructor(library: FileSource) {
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
    if (kind === 'questions')
      return { questions: this.#bankUp(path, withoutOrders(items as Question[], report)) };
    if (kind === 'words')
      report.problems.unshift(error(1, "This is a word list, which this game doesn't use."));
    if (kind === 'words') return {};
    const { names, ...material } = this.#followSettings(
      path,
      items as { key: string; value: string }[],
      report,
    );
    return options.keepsNames ? material : { ...material, names };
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

  /** `…1.DAT` is for the low stakes, and `…2.DAT` for the high. */
  #pairUp(path: string, items: Prize[]): Material['prizes'] {
    const chosen = { name: fileName(path), items };
    const partner = this.#partnerOf(path, 'prizes');
    if (!partner) return { 1: chosen, 3: chosen };
    const other = { name: partner.name, items: partner.items as Prize[] };
    return partner.isFirst ? { 1: other, 3: chosen } : { 1: chosen, 3: other };
  }

  /** Finds the other file of a numbered pair. It is ignored if it is a different kind of file. */
  #partnerOf(path: string, kind: string): { name: string; items: unknown[]; isFirst: boolean } | undefined {
    const partner = partnerOf(path, this.#library);
    const partnerKind = partner && readFile(partner.path, this.#library, FORMATS).kind;
    if (!partner || (partnerKind && partnerKind !== kind)) return undefined;
    return {
      name: fileName(partner.path),
      items: this.#readOne(partner.path, { as: kind }).items,
      isFirst: partner.isFirst,
    };
  }

  /** Question Time's round1.dat and round2.dat make one bank, of two levels. */
  #bankUp(path: string, items: Question[]): Material['questions'] {
    const partner = isRoundOfPair(path) ? this.#partnerOf(path, 'questions') : undefined;
    const levels = partner?.isFirst
      ? [partner.items as Question[], items]
      : [items, partner?.items as Question[]];
    const bank = bankOf(
      partner
        ? levels.flatMap((each, index) => each.map((question) => ({ ...question, level: index + 1 })))
        : items,
    );
    this.banks.push(bank);
    return { id: bank.id, name: fileName(path), count: bank.questions.length };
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
      const line = lineOf(linesOf(this.#library.decode(path).text) ?? [], field);
      report.problems.unshift(
        warning(line, `The ${field} file ${quote(name)} was not found. This line is ignored.`),
      );
      return {};
    };
    const names = [player1, player2, player3].map((name) => name ?? null);
    return { settings, names, ...follow('board', board), ...follow('prizes', prizes) };
  }
}

export function boardsOf(name: string, slides: Slide[], round: number | undefined): Material['boards'] {
  const first = { name, items: slides.slice(0, SLIDE_COUNT) };
  if (slides.length > SLIDE_COUNT) return { 1: first, 3: { name, items: slides.slice(SLIDE_COUNT) } };
  if (slides.every(({ kind }) => kind === 'spins')) return { 2: first };
  return round === HIGH_BOARD ? { 3: first } : { 1: first };
}
