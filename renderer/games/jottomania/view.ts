import { say } from '@shared/games/jottomania/words';
import type { JottoGame } from '@shared/games/jottomania/game';
import { linkTo } from '../../link/game-link';

export const { audience: jotto, host: jottoHost, run } = linkTo<JottoGame>();

export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function guessesLeftText(): string {
  return say('guessesLeft', { count: jotto().guessesLeft });
}

export function titleText(): string {
  return say(jotto().mode === 'solo' ? 'soloTitle' : 'wheelTitle').toUpperCase();
}
