import { z } from 'zod';
import type { NewGame } from '../../../engine/game';
import { atRest } from '../../../kit/clock';
import { checked, refuse } from '../../../refusal';
import { SHIPPED_WORDS } from '../files/word-bank';
import type { JottoState } from '../state';
import { nothingKnown } from './clues';

const setupSchema = z.object({ mono: z.boolean().optional() });

/** Reads the command-line letters S, M and C. If both M and C are given, the last one counts. */
export function readWords(words: readonly string[]): { setup: unknown; mute: boolean } {
  const letters = words.join('').toUpperCase();
  if (/[^SMC]/.test(letters))
    refuse(
      `jottomania takes the letters S (silent), M (monochrome) and C (colour), not "${words.join(' ')}".`,
    );
  const look = letters.replaceAll('S', '').at(-1);
  return { setup: look ? { mono: look === 'M' } : {}, mute: letters.includes('S') };
}

export function createState({
  mode,
  names,
  options,
  setup,
  previous,
  filesFrom,
}: NewGame<JottoState>): JottoState {
  return {
    mode,
    options,
    list: filesFrom?.list ?? SHIPPED_WORDS,
    used: previous?.used ?? [],
    players: names.map((name) => ({ name, score: 0, pot: 0, extraSpins: 0 })),
    phase: 'ready',
    round: 1,
    bonus: false,
    turn: 1,
    lastToTry: null,
    secret: '',
    solved: false,
    guesses: [],
    known: nothingKnown(),
    wedge: 0,
    target: 0,
    value: null,
    hurry: false,
    clockMs: 0,
    correction: 0,
    news: '',
    display: {
      instructions: false,
      mono: checked(setupSchema, setup).mono ?? previous?.display.mono ?? false,
      border: previous?.display.border ?? 'gold',
    },
    live: { ...atRest(), typed: '' },
  };
}
