export const OUTPUTS = ['board', 'scoreboard', 'monitor', 'program'] as const;

export type Output = (typeof OUTPUTS)[number];
export type ScreenName = 'console' | Output;

export const SCREEN_LABELS: Record<ScreenName, string> = {
  console: 'Console',
  board: 'Board',
  scoreboard: 'Scoreboard',
  monitor: 'Monitor',
  program: 'Program',
};

/** Capture software finds windows by title, so these never change. */
export function windowTitle(screen: ScreenName): string {
  return `Big Board - ${SCREEN_LABELS[screen]}`;
}
