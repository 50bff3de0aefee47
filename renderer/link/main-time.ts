let offset = 0;

/** Main's clock, which deadlines are on. */
export function mainTime(): number {
  return performance.now() + offset;
}

export function setMainTime(now: number): void {
  offset = now - performance.now();
}
