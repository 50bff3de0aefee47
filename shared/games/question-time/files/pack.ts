import type { PackedFiles } from '../../../engine/game';
import { QUESTIONS } from '../../../formats/questions/sheet';
import { writeItems } from '../../../formats/sheet';
import type { Question, QuestionPool } from '../../../kit/quiz';
import { MOST_CHOICES } from '../rules/numbers';
import { oneBankServesBoth, type QuestionTimeState, type Source } from '../state';

const LINE_WIDTH = 38;

function recordOf({ text, choices, answer }: Question): string[] {
  // A second line that began with the mark would be read as a new question.
  const cut = text.length > LINE_WIDTH ? text.replaceAll(' #', '_#').lastIndexOf(' ', LINE_WIDTH) : -1;
  const lines = cut > 0 ? [`#${text.slice(0, cut)}`, text.slice(cut + 1)] : [`#${text}`, ''];
  // A record needs three answers. One that is there twice is offered once.
  const three = [...choices, answer].slice(0, MOST_CHOICES);
  return [...lines, ...three, 'abc'.charAt(choices.indexOf(answer))];
}

/** Tables are written with the answer first, so choices that keep their order need a round file. */
function textOf(source: Source, pool: QuestionPool): string {
  const questions = source.bank ? pool.allIn(source.bank) : source.questions;
  return source.ordered
    ? `${questions.flatMap(recordOf).join('\r\n')}\r\n`
    : writeItems(QUESTIONS.sheet, questions);
}

export function packOf({ sources }: QuestionTimeState, pool: QuestionPool): PackedFiles {
  const [first, second] = sources;
  const isOneFile = oneBankServesBoth(sources);
  return {
    files: { 'round1.dat': textOf(first, pool), ...(!isOneFile && { 'round2.dat': textOf(second, pool) }) },
    load: ['round1.dat'],
  };
}
