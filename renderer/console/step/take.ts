import type { Chord } from '@shared/input/chords';
import { isLetter } from '@shared/kit/step';
import type { ChoiceView } from '@shared/protocol/dispatcher-view';
import { reaction, toJS } from 'mobx';
import { Aim } from '../../link/aim';
import { store } from '../../link/store';
import { actionById, keepFocus } from '../actions';

export const aim = new Aim();

export function watchSteps(): void {
  reaction(
    () => store.host.step.id,
    (id) => aim.show(id),
    { fireImmediately: true },
  );
}

/** Returns the props for a button that takes a choice. A click counts only at the step where the host saw the button. */
export function takes({
  call,
  taken,
  actions,
}: ChoiceView): React.ComponentProps<'button'> & { 'data-action'?: string; 'data-repeats': true } {
  return {
    tabIndex: -1,
    'aria-disabled': taken || aim.settling,
    'data-action': actions[0],
    'data-repeats': true,
    onMouseDown: keepFocus,
    onClick(event) {
      const step = aim.stepOf(event);
      if (step !== undefined && !taken) void store.send({ type: 'command', ...toJS(call), step });
    },
  };
}

/** Returns a choice's letter, unless the host has rebound that key, or else the first key of each of its actions. */
export function keysOf({ actions, tag }: ChoiceView): Chord[] {
  if (
    isLetter(tag) &&
    !store.host.actions.some(({ id, keys }) => keys.includes(tag) && store.host.rebound.includes(id))
  )
    return [tag];
  return [...new Set(actions.flatMap((id) => actionById(id)?.keys[0] ?? []))];
}

/** Returns a choice's last key and the key for GO, which is what a presenter's clicker sends. */
export function goKeysOf(choice: ChoiceView): Chord[] {
  return [...keysOf(choice).slice(-1), ...(actionById('go')?.keys.slice(0, 1) ?? [])];
}
