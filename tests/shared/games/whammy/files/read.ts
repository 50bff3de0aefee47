import { readBytes } from '@shared/formats/files';
import { ALL_FORMATS } from '@shared/games';

export function read(content: string | Uint8Array, as?: string, options = {}) {
  return readBytes(typeof content === 'string' ? Buffer.from(content) : content, ALL_FORMATS, {
    as,
    ...options,
  });
}

/** Each problem as `severity line`. */
export function located({ problems }) {
  return problems.map(({ severity, line }) => `${severity} ${line}`);
}
