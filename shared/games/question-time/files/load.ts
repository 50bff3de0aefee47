import type { FileLoad } from '../../../formats/file-load';
import {
  fileName,
  type FileReport,
  isRoundOfPair,
  type FileSource,
  type LoadOptions,
  partnerOf,
  sniff,
} from '../../../formats/files';
import { describeProblem, hasErrors } from '../../../formats/problems';
import { QUESTION_FORMATS } from '../../../formats/questions';
import { ROUND_FILE } from '../../../formats/questions/round-file';
import { readWithChoices } from '../../../formats/questions/with-choices';
import { bankOf, type Question, type QuestionBank } from '../../../kit/quiz';
import { refuse } from '../../../refusal';
import { printOf } from '../rules/code';
import { MOST_CHOICES } from '../rules/numbers';
import type { LoadedSource, ShippedSource } from '../state';

interface Material {
  name: string;
  questions: Question[];
  ordered: boolean;
}

interface QuestionFile extends Material {
  report: FileReport;
  isRoundFile: boolean;
}

const fitsTheCard = ({ choices }: Question): boolean => choices.length <= MOST_CHOICES;

function readQuestions(path: string, library: FileSource, options: LoadOptions = {}): QuestionFile {
  const { questions, report, ordered } = readWithChoices(path, library, options, 'Question Time');
  const isRoundFile = sniff(path, library, QUESTION_FORMATS, options.as) === ROUND_FILE;
  return {
    name: fileName(path),
    questions,
    report,
    isRoundFile,
    ordered: ordered && questions.every(fitsTheCard),
  };
}

export function shippedSources(library: FileSource): [ShippedSource, ShippedSource] {
  const read = (name: string): ShippedSource => {
    const { questions, report, ordered } = readQuestions(library.shipped(name), library);
    if (questions.length === 0) refuse(report.problems.map((each) => describeProblem(name, each)).join(' '));
    return { name, bank: null, ordered, print: printOf(questions), questions, asked: [] };
  };
  return [read('round1.dat'), read('round2.dat')];
}

/**
 * Splits a file into two rounds by level. Questions with no level go in both.
 * If a round would be empty, both use the whole file.
 */
function byLevel(file: Material): Material[] {
  const rounds = [1, 2].map((round) => ({
    ...file,
    questions: file.questions.filter(({ level = round }) => level === round),
  }));
  return rounds.every(({ questions }) => questions.length > 0) ? rounds : [file, file];
}

function stored({ name, questions, ordered }: Material): {
  bank: QuestionBank;
  source: LoadedSource;
} {
  const bank = bankOf(questions);
  return {
    bank,
    source: {
      name,
      ordered,
      print: printOf(questions),
      bank: { id: bank.id, name, count: questions.length },
    },
  };
}

function applying(materials: Material[]): Omit<FileLoad, 'reports'> {
  const rounds = materials.map(stored);
  return {
    banks: [...new Map(rounds.map(({ bank }) => [bank.id, bank])).values()],
    call: { id: 'files.apply', args: { sources: rounds.map(({ source }) => source) } },
  };
}

export function loadQuestions(path: string, library: FileSource, options: LoadOptions): FileLoad {
  const chosen = readQuestions(path, library, options);
  const isOfPair = chosen.isRoundFile || isRoundOfPair(path);
  const partner = isOfPair ? partnerOf(path, library) : undefined;
  const files = partner ? [chosen, readQuestions(partner.path, library)] : [chosen];
  if (partner?.isFirst) files.reverse();

  const reports = files.map(({ report }) => report);
  if (reports.some(({ problems }) => hasErrors(problems))) return { reports };
  return { reports, ...applying(partner ? files : byLevel(chosen)) };
}
