/** The names of the buttons that are down. The number tells two of the same make apart. */
export function buttonsDown(pads: readonly (Pick<Gamepad, 'id' | 'index' | 'buttons'> | null)[]): string[] {
  return pads.flatMap((pad) =>
    (pad?.buttons ?? []).flatMap(({ pressed }, button) => {
      const name = pad?.id.replace(/\s*\(.*/, '').slice(0, 60);
      return pressed && pad ? `Pad ${pad.index + 1} (${name}) button ${button + 1}` : [];
    }),
  );
}
