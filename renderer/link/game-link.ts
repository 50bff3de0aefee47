import type { CallsOf } from '@shared/engine/command';
import { type Run, type ShellCall, store } from './store';

/** The part of a game's type that its screens need. */
export interface GameTypes {
  commands: readonly unknown[];
  audienceView(state: never, room: never): object;
  hostView?(state: never, room: never): object;
}

/** Every call that can be made while this game runs. */
export type CallIn<Game extends GameTypes> = CallsOf<Game['commands']> | ShellCall;

/** The store, as one game's screens see it. They are drawn only while it runs, which makes the casts safe. */
export function linkTo<Game extends GameTypes>() {
  return {
    audience: () => store.audience as ReturnType<Game['audienceView']>,
    host: () => store.host.game as ReturnType<NonNullable<Game['hostView']>>,
    run: store.run as Run<CallIn<Game>>,
  };
}
