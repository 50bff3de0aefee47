/** The few colours from which a stage derives all its others. */
export interface Colors {
  /** The set: backdrops, panels and plates. */
  set: string;
  /** Frames, bulbs and figures. */
  trim: string;
  /** What should stand out from the set. */
  pop: string;
  /** Thin lines of light. */
  neon: string;
}

export interface Brand {
  main: string;
  accent: string;
}

interface Theme {
  title: string;
  /** If a theme has no colours, each game uses its own. */
  colors?: Colors;
  /** CSS variables, which docs/developers/themes.md lists. */
  variables: Record<string, string>;
}

const flat = (color: string): string => `linear-gradient(in srgb, ${color} 0 0)`;

/** Darker colours for lettering with little or no outline, for which the usual ones are too bright. */
const DEEPER = {
  'seat-1': '#cf1560',
  'seat-2': '#1467d2',
  'seat-3': '#087f3c',
  'seat-4': '#b85200',
  'seat-5': '#7d35d6',
  'seat-6': '#007a87',
  'answer-2': '#b85200',
  'answer-4': '#007a87',
};

export const THEMES = {
  studio: { title: 'Studio', variables: {} },
  eighties: {
    title: '1980s bulbs',
    colors: { set: '#8f3c08', trim: '#ffb84a', pop: '#e0261b', neon: '#ffc46b' },
    variables: {
      'display-family': 'Righteous',
      sets: 'none',
      backdrop: [
        'linear-gradient(#1c0a02 15cqh, #1c0a0200 24cqh)',
        'radial-gradient(circle, #ffe2a0 0.4cqh, #e08a1e 0.7cqh, #ff8a1e30 0.9cqh, #ff8a1e00 1.5cqh) center / 6cqh 6cqh',
        'linear-gradient(#1c0a02 34%, #7a1608 0 42%, #c2410c 0 50%, #d97a10 0 58%, #7a4a10 0 66%, #1c0a02 0)',
      ].join(),
      bulbs: '9px dotted #fff0c2',
      chrome: 'linear-gradient(in srgb, var(--trim-5), var(--trim-3))',
      metal: 'linear-gradient(in srgb, var(--trim-6), var(--trim-4))',
      figures: 'linear-gradient(in srgb, var(--trim-9) 46%, var(--trim-7) 0)',
      roundness: '0.3',
      gloss: '0.35',
      outline: '0.09em',
    },
  },
  bright: {
    title: 'Clean and bright',
    colors: { set: '#1d5fd6', trim: '#ffd23f', pop: '#f2552c', neon: '#17b8d9' },
    variables: {
      ...DEEPER,
      'display-family': 'Outfit',
      'text-family': 'Outfit',
      sets: 'none',
      backdrop:
        'linear-gradient(in srgb 155deg, #fff 22%, var(--steel-9) 0 58%, var(--set-9) 0 84%, var(--set-8) 0)',
      'on-backdrop': 'var(--set-3)',
      titles: flat('var(--set-4)'),
      'title-edge': 'transparent',
      figures: flat('var(--trim-8)'),
      chrome: flat('#fff'),
      metal: flat('#fff'),
      panel: flat('var(--set-4)'),
      plate: flat('var(--set-3)'),
      lift: '0.1',
      roundness: '0.6',
      gloss: '0',
      shading: '0.2',
      outline: '0em',
      drop: '0.03em',
      'slide-shade': '0.14',
    },
  },
  contrast: {
    title: 'High contrast',
    colors: { set: '#303030', trim: '#ffee00', pop: '#d0006f', neon: '#00e5ff' },
    variables: {
      ...DEEPER,
      'display-family': 'Atkinson Hyperlegible',
      'text-family': 'Atkinson Hyperlegible',
      sets: 'none',
      backdrop: flat('#000'),
      'on-backdrop': '#fff',
      figures: flat('var(--trim)'),
      chrome: flat('#fff'),
      metal: flat('var(--trim)'),
      panel: flat('#000'),
      plate: flat('#000'),
      lift: '-0.15',
      roundness: '0.2',
      gloss: '0',
      outline: '0.12em',
      drop: '0em',
      'slide-shade': '0.62',
    },
  },
} satisfies Record<string, Theme>;

export type ThemeName = keyof typeof THEMES;

export const THEME_NAMES = Object.keys(THEMES) as ThemeName[];

/** What the host has chosen, and the running game's own colours. */
export interface Dress {
  theme: ThemeName;
  brand: Brand | null;
  colors: Partial<Colors>;
  /** More of the game's own variables, for a theme that has no colours. */
  look?: Record<string, string>;
}

/** The CSS variables that differ from the usual. A brand comes before the theme, and that before the game. */
export function variablesOf({ theme, brand, colors, look }: Dress): Record<string, string> {
  const { colors: themed, variables }: Theme = THEMES[theme];
  // Gold turns brown as it darkens, and other colours should not.
  const branded = brand && {
    set: brand.main,
    trim: brand.accent,
    pop: brand.accent,
    neon: brand.accent,
    warmth: '0',
  };
  return { ...colors, ...(themed ?? look), ...variables, ...branded };
}
