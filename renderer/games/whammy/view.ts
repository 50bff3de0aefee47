import type { CommonEvent } from '@shared/engine/events';
import type { WhammyEvent } from '@shared/games/whammy/events';
import type { WhammyGame } from '@shared/games/whammy/game';
import { MESS_MS, ROUTINE_MS } from '@shared/games/whammy/rules/routines';
import { SHOW_IDS } from '@shared/games/whammy/rules/shows';
import { linkTo } from '../../link/game-link';
import { animationsOf } from '../../stage/animations';

export { seatColor } from '../../stage/podiums';

export const { audience: whammy, host: whammyHost, run } = linkTo<WhammyGame>();

export const { playing, useEvent } = animationsOf<WhammyEvent | CommonEvent>(...SHOW_IDS)({
  'whammy.planted': 1500,
  'prize.won': 3200,
  'routine.skipped': 100,
  'lights.flashed': 2800,
  'time.up': 1600,
  'marker.added': 1600,
  'score.zeroed': 1800,
  whammy: ROUTINE_MS,
  'podium.messed': MESS_MS,
  'bank.deposited': 2000,
  'bank.won': 5000,
});
