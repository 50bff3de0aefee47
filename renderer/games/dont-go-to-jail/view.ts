import type { JailGame } from '@shared/games/dont-go-to-jail/game';
import { linkTo } from '../../link/game-link';
import { common } from '@shared/kit/common-words';

export const { audience: jail } = linkTo<JailGame>();

export function roundCaption(): string {
  const { round, rounds } = jail();
  return rounds === null ? common('round', { round }) : common('roundOf', { round, rounds });
}
