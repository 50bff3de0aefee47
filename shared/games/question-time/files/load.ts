import type { FileLoad } from '../../../formats/file-load';
import {
  fileName,
  partnerOf,
  readFile,
  reportOn,
  sniff,
  type FileReport,
  type Library,
  type LoadOptions,
} from '../../../formats/files';
import { describeProblem, error, hasErrors, warning } from '../../../formats/problems';
import { QUESTION_FORMATS } from '../../../formats/questions';
import type { MappedTable } from '../../../formats/questions/columns';
import { ROUND_FILE } from '../../../formats/questions/round-file';
import { plural } from '../../../kit/money';
import { bankOf, type Question, type QuestionBank } from '../../../kit/quiz';
import { refuse } from '../../../refusal';
import { printOf } from '../rules/code';
import { MOST_CHOICES } from '../rules/numbers';
import type { LoadedSource, ShippedSource } from '../state';

interface QuestionFile {
  report: FileReport;
  questions: Question[];
  isRoundFile: boolean;
  ordered: boolean;
}

/** A round file can't hold a fourth choice, or one that would be read as the start of a question. */
function fitsRoundFile({ choices }: Question): boolean {
  return choices.length <= MOST_CHOICES && !choices.some((choice) => /^#\D/.test(choice));
}

/** A round file in columns. If the answer is always in one place, keeping the order would give it away. */
function isRoundTable(questions: readonly Question[], table: MappedTable | undefined): boolean {
  const roles = table?.mapping.roles ?? [];
  const places = new Set(questions.map(({ choices, answer }) => choices.indexOf(answer)));
  return (
    roles.includes('choice') && !roles.includes('wrong') && places.size > 1 && questions.every(fitsRoundFile)
  );
}

function readQuestions(path: string, library: Library, options: LoadOptions = {}): QuestionFile {
  const reading = readFile(path, library, QUESTION_FORMATS, options);
  const questions = (reading.items as Question[]).filter(({ choices }) => choices.length > 0);
  const open = reading.items.length - questions.length;
  const problems = [...reading.problems];
  if (open > 0)
    problems.unshift(
      questions.length > 0
        ? warning(1, `Question Time needs choices, so it leaves out ${plural(open, 'open question')}.`)
        : error(1, 'Question Time needs choices, and no question here has any.'),
    );
  const isRoundFile = sniff(path, library, QUESTION_FORMATS, options.as) === ROUND_FILE;
  return {
    questions,
    report: reportOn(path, { ...reading, items: questions, problems }),
    isRoundFile,
    ordered: isRoundFile || isRoundTable(questions, reading.table),
  };
}

export function shippedSources(library: Library): [ShippedSource, ShippedSource] {
  const read = (name: string): ShippedSource => {
    const { questions, report, ordered } = readQuestions(library.shipped(name), library);
    if (questions.length === 0) refuse(report.problems.map((each) => describeProblem(name, each)).join(' '));
    return { name, bank: null, ordered, print: printOf(questions), questions, asked: [] };
  };
  return [read('round1.dat'), read('round2.dat')];
}

/** A question with no level serves both rounds, and so does a file that would leave one of them empty. */
function byLevel(file: QuestionFile): QuestionFile[] {
  const rounds = [1, 2].map((round) => ({
    ...file,
    questions: file.questions.filter(({ level = round }) => level === round),
  }));
  return rounds.every(({ questions }) => questions.length > 0) ? rounds : [file, file];
}

function stored({ report: { name }, questions, ordered }: QuestionFile): {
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

export function loadQuestions(path: string, library: Library, options: LoadOptions): FileLoad {
  const chosen = readQuestions(path, library, options);
  // The editor saves a round file as a table, so its name counts too. Other numbered banks are no pair.
  const isOfPair = chosen.isRoundFile || /^round[12]\./i.test(fileName(path));
  const partner = isOfPair ? partnerOf(path, library) : undefined;
  const files = partner ? [chosen, readQuestions(partner.path, library)] : [chosen];
  if (partner?.isFirst) files.reverse();

  const reports = files.map(({ report }) => report);
  if (reports.some(({ problems }) => hasErrors(problems))) return { reports };
  const rounds = (partner ? files : byLevel(chosen)).map(stored);
  return {
    reports,
    banks: [...new Map(rounds.map(({ bank }) => [bank.id, bank])).values()],
    call: { id: 'files.apply', args: { sources: rounds.map(({ source }) => source) } },
  };
}
