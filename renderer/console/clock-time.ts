export function clockTime(at: number): string {
  return new Date(at).toTimeString().slice(0, 8);
}
