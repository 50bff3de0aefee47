import type { GameEvent } from '@shared/engine/events';
import { computed } from 'mobx';
import { useMemo } from 'react';
import { ANIMATED, store, type Playing } from '../link/store';

/** Subscribes a game's screens to its events. `durations` says for how many milliseconds each is animated. */
export function animationsOf<Event extends GameEvent>(...games: readonly string[]) {
  return <Type extends Event['type']>(durations: Record<Type, number>) => {
    type Named<Name> = Playing<Event & { type: Name }>;
    for (const game of games) ANIMATED.set(game, durations);

    const playing = <Name extends Type>(type: Name): Named<Name>[] =>
      store.playing.filter((event): event is Named<Name> => event.type === type);

    /** The latest of a type, for one player if given. Other events cause no redraw. */
    function useEvent<Name extends Type>(type: Name, player?: number): Named<Name> | undefined {
      return useMemo(
        () =>
          computed(() =>
            playing(type).findLast(
              (event) => player === undefined || Reflect.get(event, 'player') === player,
            ),
          ),
        [type, player],
      ).get();
    }

    return { playing, useEvent };
  };
}
