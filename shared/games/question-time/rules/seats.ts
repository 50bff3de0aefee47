import { formatNumber } from '../../../kit/money';
import { fingerprint } from '../../../kit/quiz';
import type { Seat } from '../../../kit/seats';
import { codeOf } from './code';
import { STARS_TO_WIN } from './numbers';
import type { QuestionTimeState } from '../state';
import { hasWon } from './tally';

function statusOf(state: QuestionTimeState): string {
  const { phase, card, ruling, round, tally, options, live } = state;
  if (card)
    return live.clockEndsAt === null ? 'The clock is stopped.' : `${card.bonus ? 'BONUS! ' : ''}${card.text}`;
  if (phase === 'ready') return `Get ready for round ${round}.`;
  if (phase === 'between') return `Round 2 is open! Your code is ${codeOf(state.sources)}.`;
  if (phase === 'over') return hasWon(state) ? 'You win!' : 'Game over';
  const miss = ruling?.picked === null ? "Time's up" : 'Wrong';
  return `${ruling?.right ? 'Right!' : miss}\nStars ${tally.stars} of ${STARS_TO_WIN} · arrow ${tally.arrow} of ${options.arrowTop}`;
}

export function seatsOf(state: QuestionTimeState): Seat[] {
  const { name, score, card, round, tally, live } = state;
  const choices =
    card && live.clockEndsAt !== null
      ? card.choices.map((text, index) => ({
          id: [round, tally.answered, fingerprint(card.text), index + 1].join(),
          label: `${index + 1}. ${text}`,
          call: { id: 'answer', args: { choice: index + 1 } },
        }))
      : [];
  return [
    {
      name,
      human: true,
      score: formatNumber(score),
      status: statusOf(state),
      button: { kind: 'wait', label: 'WAIT' },
      choices,
    },
  ];
}
