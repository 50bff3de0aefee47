import { computed } from 'mobx';
import { useMemo } from 'react';
import type { WhammyEffect } from '@shared/games/whammy/effects';
import type { WhammyHostView } from '@shared/games/whammy/host-view';
import type { WhammyView } from '@shared/games/whammy/views';
import { store, type Playing } from '../../link/store';

export function whammy(): WhammyView {
  return store.audience as unknown as WhammyView;
}

export function whammyHost(): WhammyHostView {
  return store.host.game as WhammyHostView;
}

/** A spin always gets its light back, even if a winner has been declared. */
export function isCelebrating(): boolean {
  return whammy().winners.length > 0 && !whammy().spinning;
}

type Named<Name> = Playing<Extract<WhammyEffect, { name: Name }>>;

/** The latest running effect of a name, for one player if given. Other effects cause no redraw. */
export function useEffectCue<Name extends WhammyEffect['name']>(
  name: Name,
  player?: number,
): Named<Name> | undefined {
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
  return latest.get() as Named<Name> | undefined;
}

export function effectCues<Name extends WhammyEffect['name']>(name: Name): Named<Name>[] {
  return store.effects.filter((effect) => effect.name === name) as Named<Name>[];
}

export function seatColor(player: number): string {
  return `var(--seat-${player})`;
}
