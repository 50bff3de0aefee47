import { applies } from '@shared/input/actions';
import type { KeyPress } from '@shared/input/chords';
import { keysOnTheirWay } from '../../link/keys';
import { store } from '../../link/store';
import { keysWait, openPanel } from '../panels/registry';

const TYPED_IN = 'textarea, input:not([type=radio], [type=checkbox], [type=range], [type=color])';
const TEXT_FIELD = `select, ${TYPED_IN}`;

const PASTE = 'Ctrl+V';
const MOVES_CARET = /(Arrow\w+|Home|End|Delete)$/;

/** Plain typing at the end of the line goes through main like any key, so that none is lost or reordered. */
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

/** In a page's fields and controls, keys are text and Tab moves the focus. */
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

/** Noted as each is pressed, since the key that opens a page also closes it. */
const closingKeys = new WeakSet<KeyPress>();

export function claimedByConsole(press: KeyPress, event: KeyboardEvent): boolean {
  const { prompt, search } = store.host;
  if (prompt ?? search) return editsLineInPlace(press, event);
  if (keysOnTheirWay().some((earlier) => closingKeys.has(earlier))) return false;
  if (closesPanel(press)) closingKeys.add(press);
  if (press.chord === PASTE && !store.host.actions.some(({ keys }) => keys.includes(PASTE))) return true;
  if (store.host.panel === 'start') return press.chord !== 'Escape';
  // On any page these scroll.
  if (openPanel() && ['PageDown', 'PageUp'].includes(press.chord)) return true;
  // A page that leaves the keys live still has boxes to type in, and so can a step.
  const isTyping =
    event.target instanceof Element &&
    event.target.matches(openPanel() ? TYPED_IN : `[data-step] :is(${TYPED_IN})`);
  return (keysWait() || isTyping) && usesPanel(press, event);
}
