import type { GameFiles } from '../../../engine/game';
import { loadSingleFile } from '../../../formats/file-load';
import { nameOfBank, QUESTION_FORMATS, withoutOrders } from '../../../formats/questions';
import { plural } from '../../../kit/money';
import { bankOf, type Question } from '../../../kit/quiz';
import { materialIn } from '../rules/material';
import { MOST_CATEGORIES, MOST_CLUES } from '../rules/numbers';
import type { GridState } from '../state';
import { faultsIn } from './faults';

export const FILES: GameFiles<GridState> = {
  formats: QUESTION_FORMATS,
  load: (path, library, options) =>
    loadSingleFile(path, library, QUESTION_FORMATS, options, ({ name, items, lines, report }) => {
      const bank = bankOf(withoutOrders(items as Question[], report));
      const lineOf = (question: Question | undefined): number => lines[items.indexOf(question)] ?? 1;
      report.problems.unshift(...faultsIn(bank.questions, lineOf));
      const questionBank = { id: bank.id, name, count: bank.questions.length };
      return { banks: [bank], call: { id: 'files.apply', args: { questionBank } } };
    }),

  inUse: ({ questionBank }) => [{ name: nameOfBank(questionBank) }],
  questions: { banks: ({ questionBank }) => [questionBank], redraw: { id: 'questions.redraw' } },
  shortages({ questionBank }, pool) {
    const { isWhole, boards } = materialIn(pool.offeredIn(questionBank));
    const left = pool.unaskedIn(questionBank);
    const needed = boards.reduce(
      (count, { length }) => count + Math.min(MOST_CATEGORIES, length) * MOST_CLUES,
      0,
    );
    return isWhole || left >= needed
      ? []
      : [`Too few questions: ${plural(left, 'question')} not yet asked, and the boards take ${needed}.`];
  },
};
