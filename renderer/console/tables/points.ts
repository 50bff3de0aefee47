/** Anything but a whole number is passed on as one that main refuses, with the reason. */
export function readPoints(text: string): number[] {
  return text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((word) => (/^\d+$/.test(word) ? Number(word) : -1));
}
