import { crc32 } from 'node:zlib';

const checksum = (json: string): string => crc32(json).toString(16).padStart(8, '0');
const JSON_STARTS = '["00000000",'.length;

/** A line is `["checksum",record]`: still JSON, and a changed digit can't pass for a score. */
export function frame(json: string): string {
  return `["${checksum(json)}",${json}]\n`;
}

export function unframe(line: string): string | undefined {
  const json = line.trimEnd().slice(JSON_STARTS, -1);
  return json !== '' && line.slice(2, 10) === checksum(json) ? json : undefined;
}
