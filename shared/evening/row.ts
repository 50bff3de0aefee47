import { z } from 'zod';
import type { Call } from '../call';
import { commandsOf, type PromptStep } from '../engine/command';
import type { TableName } from '../protocol/tables';
import type { MessageView } from '../protocol/views';
import { refuse } from '../refusal';
import type { Archive } from './archive';
import type { Edit } from './book';
import type { OrderRunner } from './order/runner';
import type { Dressing } from './plan/dressing';
import { tableIn, withTable } from './play/on-air';
import type { Tonight } from './tonight';

/** What the evening's commands work on. A method may throw a Refusal. */
export interface EveningServices {
  readonly tonight: Tonight;
  readonly order: OrderRunner;
  readonly archive: Archive;
  /** Notes which evening the next start opens. */
  rememberOpen(id: string, by: Edit): void;
  readonly exports: Record<'standings' | 'winnings' | 'season' | 'answers' | 'recap' | 'card', () => void>;
  /** Every game's messages, in the show's language. */
  readonly wording: { messages(dressing: Dressing): MessageView[] };
}

/** What the evening's commands may ask of the dispatcher that runs them. */
export interface Controls {
  tell: (note: string) => void;
  /** Runs another command, and passes on its refusal. */
  run(call: Call): void;
  /** Does what the GO button offers. */
  go(): void;
}

export const command = commandsOf<EveningServices, Controls>();
export const group = 'Program';
export const unlisted = { group, unlisted: true };

const confirmed = z.strictObject({ confirm: z.literal(true) });

/** Returns the fields to spread into a command that must ask for confirmation. */
export function asking<Services>(
  question: string,
  hint: string | ((services: Services) => string),
): { args: typeof confirmed; prompt: PromptStep<Services>[] } {
  const read = (text: string) =>
    /^(y|yes)?$/i.test(text) ? { confirm: true } : refuse('Press Enter for yes, or Esc for no.');
  return {
    args: confirmed,
    prompt: [
      {
        label: () => question,
        hint: typeof hint === 'string' ? () => hint : hint,
        isYesOrNo: true,
        read,
      },
    ],
  };
}

interface TableRow {
  title: string;
  label: string;
  group?: string;
  /** The reason for refusing to put it up, if there is one. */
  whyNot?: (tonight: Tonight) => string | false;
}

/** A row that puts a table on the scoreboard, or takes it down. */
export function tableCommand<Id extends string>(id: Id, table: TableName, { whyNot, ...row }: TableRow) {
  return command({
    id,
    group,
    ...row,
    isOn: ({ tonight }) => tableIn(tonight.onAir) === table,
    run({ tonight }) {
      const isUp = tableIn(tonight.onAir) === table;
      const reason = !isUp && whyNot?.(tonight);
      if (reason) refuse(reason);
      // Showing the join code also lets guests join, or the code would be useless.
      if (!isUp && table === 'code') tonight.evening.play.change({ isDoorOpen: true });
      tonight.putOnAir(withTable(tonight.onAir, isUp ? undefined : table));
    },
  });
}
