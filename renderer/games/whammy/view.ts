import type { WhammyEffect } from '@shared/games/whammy/events';
import type { WhammyHostView } from '@shared/games/whammy/rules/host-view';
import type { WhammyView } from '@shared/games/whammy/views';
import { store, type Playing } from '../../link/store';
import { effectHook } from '../../stage/effects';

export { seatColor } from '../../stage/podiums';

export function whammy(): WhammyView {
  return store.audience as unknown as WhammyView;
}

export function whammyHost(): WhammyHostView {
  return store.host.game as WhammyHostView;
}

type Named<Name> = Playing<Extract<WhammyEffect, { name: Name }>>;

export const useEffectCue = effectHook<WhammyEffect>();

export function effectCues<Name extends WhammyEffect['name']>(name: Name): Named<Name>[] {
  return store.effects.filter((effect) => effect.name === name) as Named<Name>[];
}
