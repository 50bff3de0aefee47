/** The page of the manual for each page of the console. All are paths under `docs/`. */
const ABOUT_PANEL: Record<string, string> = {
  start: 'guides/first-show.md',
  order: 'reference/running-order.md',
  people: 'reference/evenings.md#people',
  season: 'reference/evenings.md#standings',
  evenings: 'reference/evenings.md#your-evenings',
  shows: 'reference/evenings.md#corrections',
  winnings: 'reference/prizes.md',
  files: 'reference/library.md',
  preview: 'reference/files.md',
  editor: 'reference/library.md#the-editors',
  look: 'reference/look.md#themes',
  words: 'reference/look.md#money',
  settings: 'reference/media.md',
  displays: 'reference/screens.md',
  buzzers: 'reference/phones.md',
  crowd: 'reference/crowd.md',
  remote: 'reference/obs.md',
  links: 'reference/obs.md#automations',
  keymap: 'reference/keys.md#changing-the-keys',
  keys: 'reference/keys.md',
  standby: 'reference/standby.md',
  'pre-show': 'reference/library.md#the-pre-show-check',
  'new-show': 'README.md#games',
  log: 'reference/mishaps.md',
};

export interface OnScreen {
  panel: string | null;
  game: string;
  isByHand: boolean;
  /** An item of the running order covers the game. */
  isCovered: boolean;
}

export function manualPageFor({ panel, game, isByHand, isCovered }: OnScreen): string {
  const ofPanel = ABOUT_PANEL[panel ?? (isCovered ? 'order' : '')];
  return ofPanel ?? (game === 'whammy' && isByHand ? 'games/whammy-by-hand.md' : `games/${game}.md`);
}
