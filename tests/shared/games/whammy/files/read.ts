import { readAs } from '../../../../support/read';

export const read = (content: string | Uint8Array, as?: string, options = {}) =>
  readAs(content, { as, ...options });

/** Each problem as `severity line`. */
export function located({ problems }) {
  return problems.map(({ severity, line }) => `${severity} ${line}`);
}
