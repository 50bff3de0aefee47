import { z } from 'zod';
import { group } from '../../evening/row';
import { dealingSchema } from '../../kit/question-pool';
import { command } from './row';

const bank = z.string();

export const QUESTION_COMMANDS = [
  command({
    id: 'clip.replay',
    title: "Play the question's clip from its start",
    label: 'Replay',
    group,
    keys: ['Alt+C'],
    run: ({ player }) => player.replay(),
  }),
  command({
    id: 'clip.pause',
    title: "Pause the question's clip, or go on with it",
    label: 'Pause',
    group,
    keys: ['Alt+P'],
    run: ({ player }) => player.pauseOrResume(),
  }),
  command({
    id: 'questions.deal',
    title: 'Choose the order and the categories of a bank',
    group,
    unlisted: true,
    args: z.strictObject({ bank, ...dealingSchema.shape }),
    run: ({ banks }, { bank: name, ...dealing }) => banks.deal(name, dealing),
  }),
  command({
    id: 'questions.unask',
    title: 'Mark questions as not yet asked',
    group,
    unlisted: true,
    args: z.strictObject({ bank, question: z.string().optional() }),
    run: ({ banks }, { bank: name, question }) => banks.markUnasked(name, question),
  }),
  command({
    id: 'quiz.print',
    group,
    unlisted: true,
    title: "Print a quiz's papers",
    args: z.strictObject({
      paper: z.enum(['script', 'sheets', 'pictures', 'cards']),
      to: z.enum(['printer', 'pdf']),
    }),
    run: ({ exports }, { paper, to }) => exports.paper(paper, to),
  }),
];
