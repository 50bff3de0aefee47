import type { Migration, StoredState } from '../../engine/migration';

interface Version1 extends StoredState {
  phase: string;
  options: object;
  drawn: string[];
  card: ({ answer: number } & Record<string, unknown>) | null;
}

/** Version 1 stored only the question on air. Earlier ones are added as blanks, since points come from the stored answers. */
const KEEP_EVERY_QUESTION: Migration<Version1> = {
  upgrade({ drawn, card, options, ...state }) {
    const { answer = 0, ...onAir } = card ?? {};
    const blank = { text: '', choices: [], category: '', notes: '', right: [], answers: [], rulings: [] };
    return {
      ...state,
      options: { ...options, pace: 'questions', points: 100, jokers: false, doubles: [], auto: false },
      rounds: [],
      script: [],
      tieBreaks: [],
      asked: drawn.map((id, place) => ({
        ...blank,
        id,
        round: 0,
        language: 'en',
        stage: place === drawn.length - 1 && state.phase === 'asking' ? 'open' : 'revealed',
        ...(card && place === drawn.length - 1 && { ...onAir, right: [answer] }),
      })),
      at: Math.max(0, drawn.length - 1),
      round: 0,
      tabled: 0,
      hidden: 0,
      jokers: [],
      paper: [],
    };
  },
};

export const MIGRATIONS = [KEEP_EVERY_QUESTION] as readonly Migration[];
