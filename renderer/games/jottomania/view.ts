import { SCORE_FORMATS } from '@shared/games/jottomania/rules/constants';
import type { JottoHostView, JottoView } from '@shared/games/jottomania/views';
import { formatMoney, plural } from '@shared/kit/money';
import { store } from '../../link/store';
import type { PodiumsProps } from '../../stage/podiums';

export function jotto(): JottoView {
  return store.audience as unknown as JottoView;
}

export function jottoHost(): JottoHostView {
  return store.host.game as JottoHostView;
}

export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function guessesLeftText(): string {
  const { guessesLeft } = jotto();
  return `${guessesLeft} ${guessesLeft === 1 ? 'guess' : 'guesses'} left`;
}

export function podiums(): PodiumsProps {
  const { mode, players, turn, bonus } = jotto();
  const noteOf = ({ pot, extraSpins }: JottoView['players'][number]): string => {
    if (mode === 'solo') return guessesLeftText();
    if (bonus) return '';
    return [`${formatMoney(pot)} this round`, extraSpins > 0 && plural(extraSpins, 'extra spin')]
      .filter(Boolean)
      .join(' · ');
  };
  return {
    podiums: players.map((player, index) => ({
      name: player.name,
      score: player.score,
      wins: player.wins,
      active: turn === index + 1,
      note: noteOf(player),
    })),
    format: SCORE_FORMATS[mode],
  };
}
