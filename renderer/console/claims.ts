import { applies } from '@shared/input/actions';
import type { KeyPress } from '@shared/input/chords';
import { keyIsOnItsWay } from '../link/keys';
import { store } from '../link/store';
import { keysWait, openPanel } from './panels/registry';

const TEXT_FIELD = 'textarea, select, input:not([type=radio], [type=checkbox], [type=range], [type=color])';

const MOVES_CARET = /(Arrow\w+|Home|End|Delete)$/;

/** Plain typing at the end of the line goes through main like any key, so that none is lost or reordered. */
function editsLineInPlace({ chord, text }: KeyPress, { target, repeat }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLInputElement) || !target.matches('[data-line]')) return false;
  if (['Enter', 'Escape', 'Tab', 'Shift+Tab', 'ArrowUp', 'ArrowDown'].includes(chord)) return false;
  if (keyIsOnItsWay() && !MOVES_CARET.test(chord)) return false;
  const atEnd = target.selectionStart === target.value.length;
  return repeat || !atEnd || (text === undefined && chord !== 'Backspace');
}

/** In a page's fields and controls, keys are text and Tab moves the focus. */
function usesPanel({ chord }: KeyPress, { target }: KeyboardEvent): boolean {
  const { actions, situation, panel } = store.host;
  const element = target instanceof Element ? target : undefined;
  if (element?.matches('[data-takes-every-key]')) return true;
  if (chord === 'Escape') return false;
  const typing = element?.matches(TEXT_FIELD) ?? false;
  const reachesGame = actions.some(
    (action) =>
      action.keys.includes(chord) &&
      ((action.panel === panel && chord.startsWith('Ctrl+')) ||
        (!typing && (action.overPages ?? (action.when?.urgent && applies(action.when, situation))))),
  );
  return !reachesGame;
}

export function claimedByConsole(press: KeyPress, event: KeyboardEvent): boolean {
  const { prompt, search } = store.host;
  if (prompt ?? search) return editsLineInPlace(press, event);
  if (store.host.panel === 'start') return press.chord !== 'Escape';
  // On any page these scroll.
  if (openPanel() && ['PageDown', 'PageUp'].includes(press.chord)) return true;
  return keysWait() && usesPanel(press, event);
}
