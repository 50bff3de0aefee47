import { range } from 'es-toolkit';
import { z } from 'zod';
import { type Command, commandsOf, type Condition, type Variant } from '../../../engine/command';
import type { Chord } from '../../../input/chords';
import { formatMoney, parseAmount } from '../../../kit/money';
import { scoreSchema } from '../../../kit/schemas';
import { MOST_SEATS } from '../../../kit/seats';
import { LIMITS } from '../../../limits';
import { refuse } from '../../../refusal';
import type { WhammyContext } from '../events';
import { override } from '../rules/referee/flow';
import { playerNumberSchema } from '../rules/schemas';
import type { WhammyState } from '../state';

export const command = commandsOf<WhammyState, WhammyContext>();

/** Wraps a manual command as an override, so that the referee continues from the state that it leaves. */
export function asOverride<Row extends Command<WhammyState, WhammyContext>>(row: Row): Row {
  const { run } = row;
  const overriding: typeof run = (state, args, context) =>
    override(state, context, () => run?.(state, args, context));
  return run ? { ...row, run: overriding } : row;
}

export const STOPPED: Condition = {
  label: 'Board stopped',
  situations: ['stopped', 'refereeing'],
  otherwise: 'stop the board first.',
};
export const REFEREEING: Condition = {
  label: 'Referee',
  situations: ['refereeing'],
  otherwise: 'this needs referee mode, and a stopped board.',
};
export const SPINNING: Condition = {
  label: 'Board spinning',
  situations: ['spinning'],
  otherwise: 'the board is not spinning.',
  urgent: true,
};

export const playerArgs = z.strictObject({ player: playerNumberSchema });

/**
 * Returns the fields of a per-player command. Each key set is three chords for players 1 to 3, such as `'F1 F2 F3'`.
 * The shell's seat shift reaches the other players.
 */
export function perPlayer(...keySets: string[]): { args: typeof playerArgs; variants: Variant[] } {
  const keysOf = (player: number): Chord[] => keySets.flatMap((set) => set.split(' ')[player - 1] ?? []);
  return {
    args: playerArgs,
    variants: range(MOST_SEATS)
      .map((index) => index + 1)
      .map((player) => ({
        name: String(player),
        title: `player ${player}`,
        args: { player },
        keys: keysOf(player),
      })),
  };
}

/** Adds modifiers to each chord in a key set. */
export function held(modifiers: string, keys: string): string {
  return keys.replace(/\S+/g, (key) => `${modifiers}+${key}`);
}

export const amountSchema = z.union([scoreSchema, z.literal('car')]);

export function amountOf(state: WhammyState, amount: number | 'car'): number {
  return amount === 'car' ? state.settings.car : amount;
}

export function readAmount(text: string): number | 'car' {
  if (/^car$/i.test(text)) return 'car';
  const amount = parseAmount(text) ?? refuse('Type a whole amount, such as 1500, or CAR.');
  return amount > LIMITS.money ? refuse(`The limit is ${formatMoney(LIMITS.money)}.`) : amount;
}

export function needBank({ options }: WhammyState): void {
  if (!options.bank) refuse('This game has no Big Bank.');
}
