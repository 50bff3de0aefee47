/** The screens that each game draws. */
export const OUTPUTS = ['board', 'scoreboard', 'monitor', 'program'] as const;
export type Output = (typeof OUTPUTS)[number];

export const LECTERNS = [
  'lectern/1',
  'lectern/2',
  'lectern/3',
  'lectern/4',
  'lectern/5',
  'lectern/6',
] as const;
/** These pages show what the audience must not see, and have no controls. */
export const BACKSTAGE = ['prompter', 'crew'] as const;

/**
 * The pages that anyone may open in a browser.
 * `strip` is scores to lay over a camera, and `lecterns` is a row of every lectern.
 */
export const SCREEN_PAGES = [...OUTPUTS, 'strip', ...LECTERNS, 'lecterns'] as const;
export const PHONE_PAGES = ['play', 'join'] as const;
export const PUBLIC_PAGES = [...SCREEN_PAGES, ...PHONE_PAGES] as const;
/** These pages need the host's token, or the token of the role that the page belongs to. */
export const HOST_PAGES = ['console', 'host', 'marker', ...BACKSTAGE] as const;
export type ScreenPage = (typeof SCREEN_PAGES)[number];
export type HostPage = (typeof HOST_PAGES)[number];
export type PageName = (typeof PUBLIC_PAGES)[number] | HostPage;

/** What a window can show. */
export const SCREENS = [...OUTPUTS, ...LECTERNS, 'lecterns', ...BACKSTAGE] as const;
export type Screen = (typeof SCREENS)[number];
/** A screen's first window is named after the screen. Further windows add a number, as in `board#2`. */
export type WindowName = Screen | `${Screen}#${number}`;
export type ScreenName = 'console' | WindowName;

export const PAGE_LABELS: Record<PageName, string> = {
  console: 'Console',
  board: 'Board',
  scoreboard: 'Scoreboard',
  monitor: 'Big Bank',
  program: 'Program',
  strip: 'Score strip',
  'lectern/1': 'Lectern 1',
  'lectern/2': 'Lectern 2',
  'lectern/3': 'Lectern 3',
  'lectern/4': 'Lectern 4',
  'lectern/5': 'Lectern 5',
  'lectern/6': 'Lectern 6',
  lecterns: 'All the lecterns',
  play: 'Buzzer',
  join: 'The crowd',
  host: "Presenter's card",
  prompter: "Presenter's monitor",
  crew: 'Cue sheet',
  marker: 'Marking desk',
};

const WINDOW_NAME = new RegExp(`^(${SCREENS.join('|')})(#([2-9]|[1-9]\\d))?$`);

export function isWindowName(name: unknown): name is WindowName {
  return typeof name === 'string' && WINDOW_NAME.test(name);
}

export function screenOf(name: WindowName): Screen;
export function screenOf(name: ScreenName): Screen | 'console';
export function screenOf(name: ScreenName): string {
  return name.replace(/#.*/, '');
}

const withCopy = (label: string, name: ScreenName): string =>
  name.includes('#') ? `${label} (${name.replace(/.*#/, '')})` : label;

export function labelOf(name: ScreenName): string {
  return withCopy(PAGE_LABELS[screenOf(name)], name);
}

/** Capture software finds windows by title, so these never change. */
export function windowTitle(name: ScreenName): string {
  return `Big Board - ${screenOf(name) === 'monitor' ? withCopy('Monitor', name) : labelOf(name)}`;
}

export function isBackstage(page: string): boolean {
  return BACKSTAGE.some((each) => each === page);
}

export const MOST_MARGIN = 15;
