export const OUTPUTS = ['board', 'scoreboard', 'monitor', 'program'] as const;

export type Output = (typeof OUTPUTS)[number];
export type ScreenName = 'console' | Output;

export const SCREEN_LABELS: Record<ScreenName, string> = {
  console: 'Console',
  board: 'Board',
  scoreboard: 'Scoreboard',
  monitor: 'Big Bank',
  program: 'Program',
};

/** Capture software finds windows by title, so these never change. */
export function windowTitle(screen: ScreenName): string {
  return `Big Board - ${screen === 'monitor' ? 'Monitor' : SCREEN_LABELS[screen]}`;
}

/** The pages that anyone may open in a browser. The strip is scores to lay over a camera. */
export const SCREEN_PAGES = [...OUTPUTS, 'strip'] as const;
export const PHONE_PAGES = ['play', 'join'] as const;
export const PUBLIC_PAGES = [...SCREEN_PAGES, ...PHONE_PAGES] as const;
export const HOST_PAGES = ['console', 'host', 'marker'] as const;
export const PAGES = [...PUBLIC_PAGES, ...HOST_PAGES] as const;

export type PageName = (typeof PAGES)[number];

export const PAGE_LABELS: Record<PageName, string> = {
  ...SCREEN_LABELS,
  strip: 'Score strip',
  play: 'Buzzer',
  join: 'The crowd',
  host: "Presenter's card",
  marker: 'Marking desk',
};
