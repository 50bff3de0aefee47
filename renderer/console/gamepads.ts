import { store } from '../link/store';
import { buttonsDown } from './gamepad-buttons';

/** Buttons must be polled, since browsers have no event for them. Browsers read the hardware about this often. */
const POLL_MS = 4;

/** Sends each press to the main process. Polling starts a browser service, so call this only while a gamepad is needed. */
export function watchGamepads(): () => void {
  let down: string[] = [];
  const timer = setInterval(() => {
    const now = buttonsDown(navigator.getGamepads?.() ?? []);
    for (const input of now) if (!down.includes(input)) void store.run('buzzer.input', { input });
    down = now;
  }, POLL_MS);
  return () => clearInterval(timer);
}

/** Chromium supports four gamepads, and silently ignores any more. */
export function hasMostGamepads(): boolean {
  return (navigator.getGamepads?.() ?? []).filter(Boolean).length >= 4;
}
