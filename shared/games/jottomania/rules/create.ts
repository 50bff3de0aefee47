import { z } from 'zod';
import { SHIPPED_WORDS } from '../../../formats/word-bank';
import { LIMITS } from '../../../limits';
import { range } from '../../../lists';
import { describeIssues } from '../../../input/bound-command';
import type { NewShow } from '../../../engine/game';
import { refuse } from '../../../refusal';
import { nothingKnown } from './clues';
import { DEFAULT_OPTIONS, SEATS } from './constants';
import { optionsSchema, RESTING, type JottoState } from '../state';

const USUAL_PLAYERS = 3;

const setupSchema = z.strictObject({
  names: z.array(z.string().max(LIMITS.nameLength)).max(SEATS.tournament[1]).optional(),
  options: optionsSchema.optional(),
  mono: z.boolean().optional(),
});

/** The start-up letters. Of M and C, the last one counts. */
export function readWords(words: readonly string[]): { setup: unknown; mute: boolean } {
  const letters = words.join('').toUpperCase();
  if (/[^SMC]/.test(letters))
    refuse(
      `jottomania takes the letters S (silent), M (monochrome) and C (colour), not "${words.join(' ')}".`,
    );
  const look = letters.replaceAll('S', '').at(-1);
  return { setup: look ? { mono: look === 'M' } : {}, mute: letters.includes('S') };
}

export function createState({ previous, players = [], ...show }: NewShow<JottoState>): JottoState {
  const { data: setup, error } = setupSchema.safeParse(show.setup ?? {});
  if (error) refuse(describeIssues(error));
  const mode = show.mode === 'tournament' ? 'tournament' : 'solo';
  const [fewest, most] = SEATS[mode];
  const wanted = setup.names?.length ?? (players.length || USUAL_PLAYERS);
  return {
    mode,
    options: setup.options ?? previous?.options ?? DEFAULT_OPTIONS,
    list: previous?.list ?? SHIPPED_WORDS,
    used: previous?.used ?? [],
    players: range(Math.max(fewest, Math.min(most, wanted))).map((index) => ({
      name: setup.names?.[index]?.trim() || players[index] || `Player ${index + 1}`,
      score: 0,
      pot: 0,
      extraSpins: 0,
    })),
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
    elapsedMs: 0,
    correction: 0,
    news: '',
    display: {
      instructions: false,
      mono: setup.mono ?? previous?.display.mono ?? false,
      border: previous?.display.border ?? 'gold',
    },
    live: { ...RESTING },
  };
}
