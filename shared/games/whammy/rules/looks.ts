import type { WhammyState } from '../state';

/** The year whose colours, typefaces and music a show is using. */
export type Era = 1977 | 1983 | 2002 | 2019;

export function eraOf({ show, options, bonusGame }: WhammyState): Era {
  if (bonusGame || (show === 'press-your-luck' && options.revival)) return 2019;
  return ({ whammy: 2002, 'press-your-luck': 1983, 'second-chance': 1977 } as const)[show];
}

/** Theme variables, as docs/developers/themes.md lists them. */
export const LOOKS: Record<Era, Record<string, string>> = {
  1977: {
    set: '#8a4210',
    trim: '#ffcf5c',
    pop: '#d9480f',
    neon: '#a9b52a',
    'display-family': 'Righteous',
    sets: 'none',
    backdrop:
      'repeating-radial-gradient(circle at 50% 130%, #3d1a06 0 9cqh, #8a3a0c 0 18cqh, #c2620f 0 27cqh, #6b6a14 0 36cqh)',
    chrome: 'linear-gradient(in srgb, #fff3d6, #e6c488)',
    figures: 'linear-gradient(in srgb, var(--trim-9) 0 0)',
    roundness: '1.5',
    gloss: '0.15',
    outline: '0.08em',
  },
  1983: {
    set: '#a3122a',
    trim: '#ffc93c',
    pop: '#1546e0',
    neon: '#ff8a1e',
    sets: 'none',
    backdrop:
      'linear-gradient(#12040a 16cqh, #12040a00 24cqh), radial-gradient(circle, #ffd98a 0.3cqh, #c9640a 0.55cqh, #c9640a00 1.1cqh) center / 5cqh 5cqh, linear-gradient(#12040a, #3a0812)',
    chrome: 'linear-gradient(in srgb, var(--trim-5), var(--trim-3))',
    roundness: '0.25',
    gloss: '0.3',
  },
  2002: {},
  2019: {
    set: '#0b3bd1',
    trim: '#ffd76a',
    pop: '#b31cff',
    neon: '#38e1ff',
    'display-family': 'Outfit',
    roundness: '0.5',
    outline: '0.07em',
  },
};
