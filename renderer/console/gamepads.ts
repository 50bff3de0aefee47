import { store } from '../link/store';
import { buttonsDown } from './gamepad-buttons';

/** Browsers have no event for a button, and read the hardware about this often. */
const POLL_MS = 4;

/** Tells main of each press. Listening starts a service, so it is done only while a gamepad is wanted. */
export function watchGamepads(): () => void {
  let down: string[] = [];
  const timer = setInterval(() => {
    const now = buttonsDown(navigator.getGamepads?.() ?? []);
    for (const input of now) if (!down.includes(input)) void store.run('buzzer.input', { input });
    down = now;
  }, POLL_MS);
  return () => clearInterval(timer);
}

/** Chromium has places for four, and passes over any others in silence. */
export function hasMostGamepads(): boolean {
  return (navigator.getGamepads?.() ?? []).filter(Boolean).length >= 4;
}
