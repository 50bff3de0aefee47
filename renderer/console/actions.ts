import { computed } from 'mobx';
import type { Call } from '@shared/call';
import type { Action } from '@shared/input/actions';
import type { Conflict } from '@shared/input/keymap';
import type { CallIn, GameTypes } from '../link/game-link';
import { store } from '../link/store';
import { keyLabel } from './layout';

type IdIn<Game extends GameTypes> = Extract<CallIn<Game>, Call>['id'];

/** A command's id, alone or with a variant's name. */
export type ActionIn<Game extends GameTypes> = IdIn<Game> | `${IdIn<Game>}:${string}`;

const byId = computed(() => new Map(store.host.actions.map((action) => [action.id, action])));

export function actionById(id: string): Action | undefined {
  return byId.get().get(id);
}

export function describeConflict({ chord, actions }: Conflict): string {
  const [first, second] = actions.map((id) => actionById(id)?.title);
  return `${keyLabel(chord)} is the key of both "${first}" and "${second}". The first wins.`;
}

export function runAction({ command, args }: Action): void {
  // The arguments are copied, since an observable can't be sent to the main process.
  void store.send({ type: 'command', id: command, args: { ...args }, byHand: true });
}

/** Use as `onMouseDown` to stop a button from taking the focus, so that a later key can't press it. */
export function keepFocus(event: React.MouseEvent): void {
  event.preventDefault();
}
