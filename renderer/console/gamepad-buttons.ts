/** Returns the names of the buttons that are down. Each name has the pad's number, to tell identical pads apart. */
export function buttonsDown(pads: readonly (Pick<Gamepad, 'id' | 'index' | 'buttons'> | null)[]): string[] {
  return pads.flatMap((pad) =>
    (pad?.buttons ?? []).flatMap(({ pressed }, button) => {
      const name = pad?.id.replace(/\s*\(.*/, '').slice(0, 60);
      return pressed && pad ? `Pad ${pad.index + 1} (${name}) button ${button + 1}` : [];
    }),
  );
}
