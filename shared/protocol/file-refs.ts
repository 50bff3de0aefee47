/** How a path begins if its file comes with the program. */
export const SHIPPED = 'shipped:';

/** An evening has one file of each of these kinds, for all its games. Any other kind suits only the game that read it. */
export const SHARED_KINDS: readonly (string | null | undefined)[] = ['questions', 'surveys', 'prizes'];

export function nameOfFile({ path }: { path: string }): string {
  return path.replace(SHIPPED, '').replace(/.*[\\/]/, '');
}

/** The name under which the console sends the picture of the evening's results. */
export const RESULTS_CARD = 'results.png';
