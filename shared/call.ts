export type Args = Record<string, unknown>;

/** A command with its arguments, as the HTTP API takes it. */
export interface Call {
  id: string;
  args?: Args;
}

export function isSameCall(a: Call, b: Call): boolean {
  return a.id === b.id && JSON.stringify(a.args ?? {}) === JSON.stringify(b.args ?? {});
}
