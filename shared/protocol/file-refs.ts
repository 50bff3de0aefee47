/** The prefix for the path of a file that comes with the program. */
export const SHIPPED = 'shipped:';

/** An evening has one file of each of these kinds, shared by all its games. Other kinds belong to the game that read them. */
export const SHARED_KINDS: readonly (string | null | undefined)[] = ['questions', 'surveys', 'prizes'];

export function nameOfFile({ path }: { path: string }): string {
  return path.replace(SHIPPED, '').replace(/.*[\\/]/, '');
}

/** The name under which the console sends the picture of the evening's results. */
export const RESULTS_CARD = 'results.png';
