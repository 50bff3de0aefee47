import { applies } from '@shared/input/actions';
import type { KeyPress } from '@shared/input/chords';
import { keysOnTheirWay } from '../../link/keys';
import { store } from '../../link/store';
import { keysWait, openPanel } from '../panels/registry';

const TYPED_IN = 'textarea, input:not([type=radio], [type=checkbox], [type=range], [type=color])';
const TEXT_FIELD = `select, ${TYPED_IN}`;

const PASTE = 'Ctrl+V';
const MOVES_CARET = /(Arrow\w+|Home|End|Delete)$/;

/** Whether the field handles this key itself. Typing at the end goes through the main process, to keep keys in order. */
function editsLineInPlace({ chord, text }: KeyPress, { target, repeat }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLInputElement) || !target.matches('[data-line]')) return false;
  if (['Enter', 'Escape', 'Tab', 'Shift+Tab', 'ArrowUp', 'ArrowDown'].includes(chord)) return false;
  if (keysOnTheirWay().length > 0 && !MOVES_CARET.test(chord)) return false;
  const atEnd = target.selectionStart === target.value.length;
  return repeat || !atEnd || (text === undefined && chord !== 'Backspace');
}

function closesPanel({ chord }: KeyPress): boolean {
  const { actions, panel } = store.host;
  const isOwn = actions.some((action) => action.panel === panel && action.keys.includes(chord));
  return chord === 'Escape' || (isOwn && chord.startsWith('Ctrl+'));
}

/** Whether the page handles this key itself, as text in a field or to work one of its controls. */
function usesPanel(press: KeyPress, { target }: KeyboardEvent): boolean {
  const { actions, situation } = store.host;
  const element = target instanceof Element ? target : undefined;
  if (element?.matches('[data-takes-every-key]')) return true;
  if (closesPanel(press)) return false;
  if (element?.matches(TEXT_FIELD)) return true;
  return !actions.some(
    ({ keys, overPages, when }) =>
      keys.includes(press.chord) && (overPages ?? (when?.urgent && applies(when, situation))),
  );
}

/** The presses that close a page. Each is noted when it happens, since the same key also opens the page. */
const closingKeys = new WeakSet<KeyPress>();

export function claimedByConsole(press: KeyPress, event: KeyboardEvent): boolean {
  const { prompt, search } = store.host;
  if (prompt ?? search) return editsLineInPlace(press, event);
  if (keysOnTheirWay().some((earlier) => closingKeys.has(earlier))) return false;
  if (closesPanel(press)) closingKeys.add(press);
  if (press.chord === PASTE && !store.host.actions.some(({ keys }) => keys.includes(PASTE))) return true;
  if (store.host.panel === 'start') return press.chord !== 'Escape';
  // These keys scroll whichever page is open.
  if (openPanel() && ['PageDown', 'PageUp'].includes(press.chord)) return true;
  // The host may be typing in a step's field, or on a page where the game's keys still work.
  const isTyping =
    event.target instanceof Element &&
    event.target.matches(openPanel() ? TYPED_IN : `[data-step] :is(${TYPED_IN})`);
  return (keysWait() || isTyping) && usesPanel(press, event);
}
