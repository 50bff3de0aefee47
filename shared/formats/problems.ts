export interface Problem {
  line: number;
  /** A file with an error doesn't load. */
  severity: 'warning' | 'error';
  message: string;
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

/** A file that can't be had at all. The message names the cause. */
export class UnreadableFile extends Error {}
