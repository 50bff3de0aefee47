import { chordOfEvent, isSystemChord, type KeyPress } from '@shared/input/chords';
import { store } from './store';

/** Says that a key belongs to the page, as text or for moving focus, and not to the game. */
export type PageClaim = (press: KeyPress, event: KeyboardEvent) => boolean;

export function pressOf(event: KeyboardEvent): KeyPress | undefined {
  if (event.isComposing || event.metaKey || event.getModifierState('AltGraph')) return undefined;
  const chord = chordOfEvent(event);
  if (chord === undefined || isSystemChord(chord)) return undefined;
  const types = !event.ctrlKey && !event.altKey && /^.$/u.test(event.key);
  return { chord, text: types ? event.key : undefined };
}

const unanswered = new Set<KeyPress>();

/** The view may not yet show what these did, such as closing a prompt or a page. */
export function keysOnTheirWay(): KeyPress[] {
  return [...unanswered];
}

/** Sends this window's keys to main, which knows what each one means just now. */
export function forwardKeys(claimedByPage: PageClaim = () => false): void {
  addEventListener(
    'keydown',
    (event) => {
      const press = pressOf(event);
      if (!press || claimedByPage(press, event)) return;
      // Also keeps Space, Enter and Tab from working a button that has the focus.
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      unanswered.add(press);
      void store.send({ type: 'key', ...press, byHand: true }).finally(() => unanswered.delete(press));
    },
    { capture: true },
  );
}
