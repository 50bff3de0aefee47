import { computed } from 'mobx';
import { useMemo } from 'react';
import type { Effect } from '@shared/engine/cues';
import { store, type Playing } from '../link/store';

/** Makes a game's hook for the latest running effect of a name, for one player if given. Other effects cause no redraw. */
export function effectHook<E extends Effect>() {
  return function useEffectCue<Name extends E['name']>(
    name: Name,
    player?: number,
  ): Playing<Extract<E, { name: Name }>> | undefined {
    const latest = useMemo(
      () =>
        computed(() =>
          store.effects.findLast(
            (effect) =>
              effect.name === name && (player === undefined || Reflect.get(effect, 'player') === player),
          ),
        ),
      [name, player],
    );
    return latest.get() as Playing<Extract<E, { name: Name }>> | undefined;
  };
}
