import { z } from 'zod';
import type { Mark } from '../../../kit/marking';
import { quote } from '../../../formats/problems';
import { at } from '../../../lists';
import { refuse } from '../../../refusal';
import type { QuizContext } from '../rules/asking';
import { type DeskRow, MARK_NAMES, withRuling } from '../../../kit/desk';
import { markSchema } from '../../../kit/schemas';
import { rowsAt, unruledIn } from '../rules/marks';
import type { QuizState } from '../state';
import { command } from './row';

const group = 'Marking';

const row = { place: z.int().min(0), gist: z.string().max(400) };

function rowOf(state: QuizState, place: number, gist: string, { room }: QuizContext): DeskRow {
  const card = state.asked[place];
  return (
    (card && rowsAt(card, place, room).find((each) => each.gist === gist)) ??
    refuse('There is no such answer to mark.')
  );
}

function rule(state: QuizState, { place, gist, text }: DeskRow, mark: Mark, context: QuizContext): void {
  const card = at(state.asked, place);
  card.rulings = withRuling(card, gist, mark);
  context.describe(`Mark ${quote(text)} ${MARK_NAMES[mark]}`);
}

const ruleNext = (mark: Mark) => (state: QuizState, _args: unknown, context: QuizContext) =>
  rule(
    state,
    unruledIn(state, context.room)[0] ?? refuse('No answer is waiting to be marked.'),
    mark,
    context,
  );

export const MARKING_COMMANDS = [
  command({
    id: 'marking',
    title: 'The marking desk',
    label: 'Marking…',
    group,
    keys: ['K'],
    panel: 'marking',
  }),
  command({
    id: 'mark.right',
    title: 'Mark the next answer right',
    label: 'Right',
    group,
    keys: ['Y'],
    run: ruleNext(1),
  }),
  command({
    id: 'mark.half',
    title: 'Give the next answer half marks',
    label: 'Half',
    group,
    keys: ['H'],
    run: ruleNext(0.5),
  }),
  command({
    id: 'mark.wrong',
    title: 'Mark the next answer wrong',
    label: 'Wrong',
    group,
    keys: ['N'],
    run: ruleNext(0),
  }),
  command({
    id: 'mark.set',
    title: 'Mark an answer',
    roles: ['presenter', 'marker'],
    group,
    unlisted: true,
    args: z.strictObject({ ...row, mark: markSchema }),
    run: (state, { place, gist, mark }, context) =>
      rule(state, rowOf(state, place, gist, context), mark, context),
  }),
  command({
    id: 'answer.quote',
    title: "Put a guest's answer on air with the right one, or take it off",
    roles: ['presenter', 'marker'],
    group,
    unlisted: true,
    args: z.strictObject(row),
    run(state, { place, gist }, context) {
      const [{ text }, card] = [rowOf(state, place, gist, context), state.asked[place]];
      if (card?.quoted === text) delete card.quoted;
      else if (card) card.quoted = text;
    },
  }),
];
