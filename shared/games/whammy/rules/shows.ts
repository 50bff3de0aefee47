import type { Ring } from './ring';

export const SHOW_IDS = ['whammy', 'press-your-luck', 'second-chance'] as const;
export type ShowId = (typeof SHOW_IDS)[number];

/** The traits of a show that the host's options can't change. */
export interface ShowTraits {
  title: string;
  blurb: string;
  ring: Ring;
  villain: 'whammy' | 'devil';
  /** The file of its defaults, which names its boards and prizes. */
  defaults: string;
}

const RECTANGLE: Ring = { columns: 6, rows: 5, top: 4 };

export const SHOWS: Record<ShowId, ShowTraits> = {
  whammy: {
    title: 'WHAMMY!',
    blurb: 'Two to six players spin the big board for cash and prizes, and dodge the whammy.',
    ring: { columns: 5, rows: 6, top: 3 },
    villain: 'whammy',
    defaults: 'WHAMMY.INI',
  },
  'press-your-luck': {
    title: 'Press Your Luck',
    blurb: 'The 1983 show or its revival: earn spins with questions, then play them or pass them.',
    ring: RECTANGLE,
    villain: 'whammy',
    defaults: 'LUCK.INI',
  },
  'second-chance': {
    title: 'Second Chance',
    blurb: 'The 1977 original: write an answer, stay or switch, and spin past the devil.',
    ring: RECTANGLE,
    villain: 'devil',
    defaults: 'CHANCE.INI',
  },
};

export function ringOf({ show }: { show: ShowId }): Ring {
  return SHOWS[show].ring;
}

export function villainOf({ show }: { show: ShowId }): ShowTraits['villain'] {
  return SHOWS[show].villain;
}

export function villainsIn(game: { show: ShowId }, count: number): string {
  const villain = villainOf(game);
  return count === 1 ? villain : { whammy: 'whammies', devil: 'devils' }[villain];
}
