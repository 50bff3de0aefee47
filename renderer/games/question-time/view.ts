import type { QuestionTimeHostView, QuestionTimeView, VerdictView } from '@shared/games/question-time/views';
import { formatNumber, plural } from '@shared/kit/money';
import { store } from '../../link/store';
import type { PodiumsProps } from '../../stage/podiums';

export function quiz(): QuestionTimeView {
  return store.audience as unknown as QuestionTimeView;
}

export function quizHost(): QuestionTimeHostView {
  return store.host.game as QuestionTimeHostView;
}

export function podiums(): PodiumsProps {
  const { players, stars, arrow, bars, phase, won } = quiz();
  const note = `${plural(stars, 'star')} · Arrow ${arrow} · ${plural(bars, 'bar')}`;
  return {
    podiums: players.map(({ name, score }) => ({ name, score, note, active: phase === 'asking', wins: won })),
    format: formatNumber,
  };
}

export function verdictWord({ right, picked }: VerdictView): string {
  if (right) return 'Right!';
  return picked === null ? "Time's up!" : 'Wrong!';
}

export function verdictCost({ right, starsWon, arrowRose, barsWiped }: VerdictView): string {
  return `${right ? `+${plural(starsWon, 'star')}` : `Arrow up ${arrowRose}`}${barsWiped ? ' · bars wiped' : ''}`;
}
