import { chordOfEvent, chordWithAltGr, isSystemChord, type KeyPress } from '@shared/input/chords';
import { store } from './store';

/** Says that a key belongs to the page, as text or for moving focus, and not to the game. */
export type PageClaim = (press: KeyPress, event: KeyboardEvent) => boolean;

let isLeftAltDown = false;

export function pressOf(event: KeyboardEvent): KeyPress | undefined {
  if (event.isComposing || event.metaKey) return undefined;
  const isAltGr = event.getModifierState('AltGraph');
  const isTyping = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
  const chord = isAltGr ? chordWithAltGr(event, isLeftAltDown && !isTyping) : chordOfEvent(event);
  if (chord === undefined || isSystemChord(chord)) return undefined;
  const types = !isAltGr && !event.ctrlKey && !event.altKey && /^.$/u.test(event.key);
  return { chord, text: types ? event.key : undefined };
}

const unanswered = new Set<KeyPress>();

/** The keys that main hasn't answered yet. The view may not show their effects, such as closing a prompt. */
export function keysOnTheirWay(): KeyPress[] {
  return [...unanswered];
}

/** Sends this window's keys to main, which knows what each one means just now. */
export function forwardKeys(claimedByPage: PageClaim = () => false): void {
  addEventListener('keyup', ({ code }) => (isLeftAltDown &&= code !== 'AltLeft'), { capture: true });
  addEventListener('blur', () => (isLeftAltDown = false));
  addEventListener(
    'keydown',
    (event) => {
      isLeftAltDown ||= event.code === 'AltLeft';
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
