import { error, type Problem, quote, warning } from '../../../formats/problems';
import { plural } from '../../../kit/money';
import type { Question } from '../../../kit/quiz';
import { type Material, materialIn } from '../rules/material';
import { MOST_CATEGORIES, MOST_CLUES } from '../rules/numbers';

type LineOf = (question: Question | undefined) => number;

/** Warns if the file is slightly too large to play whole. Its author probably meant it as boards, not as a bank. */
function surplusIn({ boards }: Material, lineOf: LineOf): Problem[] {
  const long = boards.flat().find(({ questions }) => questions.length > MOST_CLUES);
  const extra = boards.map((columns) => columns[MOST_CATEGORIES]).find(Boolean);
  const drawn = 'so each game draws from the file, and leaves some clues out.';
  if (long)
    return [
      warning(
        lineOf(long.questions[MOST_CLUES]),
        `${quote(long.title)} has more than ${MOST_CLUES} clues, ${drawn}`,
      ),
    ];
  return extra
    ? [
        warning(
          lineOf(extra.questions[0]),
          `A board has no room for ${quote(extra.title)} after ${MOST_CATEGORIES} categories, ${drawn}`,
        ),
      ]
    : [];
}

function gapsIn({ boards }: Material, lineOf: LineOf): Problem[] {
  return boards.flatMap((columns) => {
    const rows = Math.max(...columns.map(({ questions }) => questions.length));
    return columns
      .filter(({ questions }) => questions.length < rows)
      .map(({ title, questions }) =>
        warning(
          lineOf(questions[0]),
          `${quote(title)} has ${plural(questions.length, 'clue')}, where its board has ${rows} rows. That leaves a gap.`,
        ),
      );
  });
}

/** Finds problems that stop these questions making boards, or that would surprise the host. */
export function faultsIn(questions: readonly Question[], lineOf: LineOf): Problem[] {
  const material = materialIn(questions);
  const { boards, hasValues, isWhole, finals, ties } = material;
  const columns = [...new Set(boards.flat())];
  if (columns.length === 0)
    return [error(lineOf(questions[0]), 'The file has no clues for a board, but only for a final or a tie.')];
  if (columns.every(({ title }) => title === ''))
    return [
      error(
        lineOf(questions[0]),
        `${quote(questions[0]?.text ?? '')} has no category, and nor has any other clue. A board needs a Category column.`,
      ),
    ];
  if (!isWhole) return hasValues ? surplusIn(material, lineOf) : [];

  const unvalued = hasValues
    ? columns.flatMap((column) => column.questions.filter(({ points }) => !points))
    : [];
  return [
    ...unvalued.map((question) =>
      error(
        lineOf(question),
        `${quote(question.text)} has no value, though the other clues have. For a final, write Final in a Round column.`,
      ),
    ),
    ...gapsIn(material, lineOf),
    ...[...ties, ...finals.slice(1)]
      .slice(1)
      .map((question) =>
        warning(
          lineOf(question),
          `A game has one final and one tie-break, so ${quote(question.text)} is not used.`,
        ),
      ),
  ];
}
