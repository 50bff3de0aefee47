const NOTE_ON = 0x90;
const CONTROL = 0xb0;
const PROGRAM = 0xc0;

/** Names the pad that a MIDI message presses. A fader or a knob presses once, as it passes the middle on its way up. */
export class MidiPads {
  readonly #down = new Set<string>();

  pressedBy([status = 0, number = 0, value = 0]: Iterable<number>): string | undefined {
    const [kind, where] = [status & 0xf0, `${number}, channel ${(status & 0x0f) + 1}`];
    if (kind === NOTE_ON) return value > 0 ? `Note ${where}` : undefined;
    if (kind === PROGRAM) return `Program ${where}`;
    if (kind !== CONTROL) return undefined;
    const wasDown = this.#down.delete(where);
    if (value >= 64) this.#down.add(where);
    return value >= 64 && !wasDown ? `Control ${where}` : undefined;
  }
}
