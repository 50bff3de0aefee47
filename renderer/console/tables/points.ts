/** Anything but a whole number becomes -1, so that the main process refuses it and gives the reason. */
export function readPoints(text: string): number[] {
  return text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((word) => (/^\d+$/.test(word) ? Number(word) : -1));
}
