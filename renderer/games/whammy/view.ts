import type { CommonEvent } from '@shared/engine/events';
import type { WhammyEvent } from '@shared/games/whammy/events';
import type { WhammyHostView } from '@shared/games/whammy/rules/host-view';
import { MESS_MS, ROUTINE_MS } from '@shared/games/whammy/rules/routines';
import type { WhammyView } from '@shared/games/whammy/views';
import { store } from '../../link/store';
import { animationsOf } from '../../stage/animations';

export { seatColor } from '../../stage/podiums';

export function whammy(): WhammyView {
  return store.audience as unknown as WhammyView;
}

export function whammyHost(): WhammyHostView {
  return store.host.game as WhammyHostView;
}

export const { playing, useEvent } = animationsOf<WhammyEvent | CommonEvent>('whammy')({
  'slide.hit': 1400,
  'whammy.planted': 1500,
  'lights.flashed': 2800,
  'time.up': 1600,
  'marker.added': 1600,
  'score.zeroed': 1800,
  whammy: ROUTINE_MS,
  'podium.messed': MESS_MS,
  'bank.deposited': 2000,
  'bank.won': 2000,
});
