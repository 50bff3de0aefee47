const PATTERNS_MS = { press: 25, called: [60, 40, 60] };

/** Safari has no vibration, and others allow it only after a first touch. */
export function vibrate(why: keyof typeof PATTERNS_MS): void {
  if ('vibrate' in navigator && navigator.userActivation?.hasBeenActive) navigator.vibrate(PATTERNS_MS[why]);
}
