import type { FileFormat, StructuredFormat, TextFormat } from '../files';
import { entriesIn, isObject, type JsonEntry, type JsonObject, parseJson, startOfJson } from '../json';
import type { Problem } from '../problems';
import { checkRowCount, hiddenIn, readTable, tidy } from '../table';
import { finishSurveys, type SurveyDraft, SURVEYS } from './survey';
import { holdsSurveys, surveysIn } from './table';
import type { Survey } from '../../kit/survey';

const SAMPLE_LINES = 60;
const POINTS_KEY = /^(points?|pts|pnt|score|count|votes|value)$/i;
/** Matches a JSON list of answers whose first entry has points, or is a pair of a text and a number. */
const ANSWERS_WITH_POINTS =
  /"(answers|responses)"\s*:\s*\[\s*(\{[^{}]*"(points?|pts|pnt|score|count|votes|value)"\s*:\s*"?\d|\[\s*"[^"]*"\s*,\s*"?\d)/i;

const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? tidy(String(value)) : '';
const answersIn = (entry: JsonObject): unknown =>
  Object.entries(entry).find(([key]) => /^(answers|responses)$/i.test(key))?.[1];

function answerOf(answer: unknown): SurveyDraft['answers'][number] {
  if (!isObject(answer)) {
    const [text, points] = [answer].flat() as unknown[];
    return { text: textOf(text), points: textOf(points) };
  }
  const fields = Object.entries(answer);
  return {
    text: textOf(fields.find(([key]) => /^(ans|text|response|name|label)/i.test(key))?.[1]),
    points: textOf(fields.find(([key]) => POINTS_KEY.test(key))?.[1]),
  };
}

function draftOf({ line, value }: JsonEntry): SurveyDraft {
  const text = Object.entries(value).find(([key]) => /^(q$|question|text|prompt|title)/i.test(key))?.[1];
  return { line, text: textOf(text), answers: [answersIn(value) ?? []].flat().map(answerOf) };
}

const JSON_SURVEYS: TextFormat<Survey> = {
  ...SURVEYS,
  looksLike(lines) {
    const start = startOfJson(lines) ?? '';
    return ANSWERS_WITH_POINTS.test(start) && !/"(is_?)?correct\w*"\s*:/i.test(start);
  },
  read(lines) {
    const parsed = parseJson(lines);
    if ('problem' in parsed) return { items: [], problems: [parsed.problem] };
    return finishSurveys(
      entriesIn(parsed.value, lines, (entry) => answersIn(entry) !== undefined).map(draftOf),
      [],
    );
  },
};

const SURVEY_TABLE: TextFormat<Survey> = {
  ...SURVEYS,
  looksLike: (lines) => holdsSurveys(readTable(lines.slice(0, SAMPLE_LINES), [])),
  read(lines) {
    checkRowCount(lines.length);
    const problems: Problem[] = [];
    return finishSurveys(surveysIn(readTable(lines, problems), problems), problems);
  },
};

const SURVEY_SHEETS: StructuredFormat<Survey> = {
  ...SURVEYS,
  suits: ({ sheets = [] }) => holdsSurveys(sheets.find(({ isHidden }) => !isHidden)?.rows ?? []),
  readContent({ sheets = [] }) {
    const problems = sheets.flatMap(hiddenIn);
    const shown = sheets.filter(({ isHidden }) => !isHidden);
    return finishSurveys(
      shown.flatMap(({ rows }) => surveysIn(rows, problems)),
      problems,
    );
  },
};

export const SURVEY_FORMATS: readonly FileFormat[] = [SURVEY_SHEETS, JSON_SURVEYS, SURVEY_TABLE];
