import { formatNumber, plural } from '../kit/money';
import { LIMITS } from '../limits';

export interface Problem {
  line: number;
  /** A file with an error doesn't load. */
  severity: 'warning' | 'error';
  message: string;
  /** Set if an item was left out. It holds the cells that could be read, or is empty if only the line is known. */
  leftOut?: readonly string[];
}

export interface Reading<Item> {
  items: Item[];
  problems: Problem[];
}

export function warning(line: number, message: string): Problem {
  return { line, severity: 'warning', message };
}

export function error(line: number, message: string): Problem {
  return { line, severity: 'error', message };
}

export const NONE_USABLE = 'that can be used.';

export function noneUsable(kind: string): Problem {
  return error(1, `The file holds no ${kind} ${NONE_USABLE}`);
}

export function hasErrors(problems: readonly Problem[]): boolean {
  return problems.some((problem) => problem.severity === 'error');
}

export function describeProblem(fileName: string, { line, message }: Problem): string {
  return `${fileName}, line ${line}: ${message}`;
}

/** The user's text inside a message, cut short so that a stray long line can't bury the cause. */
export function quote(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}

/** A file that can't be read at all. The message names the cause. */
export class UnreadableFile extends Error {}

/** Keeps a hundred problems and counts the rest. Errors take priority, so the cut never hides why a file didn't load. */
export function listed(problems: readonly Problem[]): Problem[] {
  const byLine = (a: Problem, b: Problem): number => a.line - b.line;
  const isError = ({ severity }: Problem): boolean => severity === 'error';
  const all = [
    ...problems.filter(isError).toSorted(byLine),
    ...problems.filter((each) => !isError(each)).toSorted(byLine),
  ];
  const kept = all
    .slice(0, LIMITS.problemsListed)
    .toSorted(byLine)
    .map(({ line, severity, message }) => ({ line, severity, message }));
  const rest = all.length - kept.length;
  return rest === 0
    ? kept
    : [...kept, warning(kept.at(-1)?.line ?? 1, `And ${plural(rest, 'more problem')}.`)];
}

/** Throws UnreadableFile if the pattern occurs more than `limit` times. */
export function checkCount(text: string, pattern: RegExp, limit: number, what: string): void {
  let count = 0;
  for (const _match of text.matchAll(pattern))
    if (++count > limit)
      throw new UnreadableFile(
        `It has more than the limit of ${formatNumber(limit)} ${what}. Split it into several files.`,
      );
}
