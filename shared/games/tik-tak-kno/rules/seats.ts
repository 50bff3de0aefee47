import { formatNumber } from '../../../kit/money';
import type { Seat } from '../../../kit/seats';
import { markOf, otherThan, WILD } from './grid';
import { resultOf } from './result';
import { isMaster, nameOf, situationOf, type TikTakKnoState } from '../state';
import { turnOf } from '../views';

type Offer = Pick<Seat, 'status'> & Partial<Pick<Seat, 'button' | 'choices' | 'columns'>>;

function picking({ squares, drawn }: TikTakKnoState): Offer {
  return {
    status: 'Pick a square',
    columns: 3,
    // Taken squares stay, so that the phone shows the grid.
    choices: squares.map(({ category, owner }, index) => ({
      id: `pick,${drawn.length},${index + 1}`,
      label: owner ?? (category === WILD ? '???' : category),
      taken: owner !== null,
      call: { id: 'square.pick', args: { square: index + 1 } },
    })),
  };
}

function answering({ asked, drawn }: TikTakKnoState): Offer {
  const { text = '', choices = [] } = asked?.question ?? {};
  if (choices.length === 0)
    return { status: text, button: { kind: 'act', label: 'I KNOW', call: { id: 'clock.stop' } } };
  return {
    status: text,
    choices: choices.map((label, index) => ({
      id: `answer,${drawn.length},${index + 1}`,
      label,
      call: { id: 'answer', args: { choice: index + 1 } },
    })),
  };
}

function offerTo(state: TikTakKnoState, player: number): Offer {
  const situation = situationOf(state);
  const result = resultOf(state);
  if (isMaster(state, player)) return { status: 'The computer plays this seat.' };
  if (result) return { status: result.winner ? `${nameOf(state, result.winner)} wins!` : 'A draw' };
  if (situation === 'ready') return { status: `You are ${markOf(player)}` };
  if (turnOf(state) !== player) return { status: `${nameOf(state, otherThan(player))}'s turn` };
  if (situation === 'picking') return picking(state);
  if (situation === 'asking') return answering(state);
  if (situation === 'stopped') return { status: 'The clock is stopped' };
  return { status: state.asked?.ruling === 'right' ? 'Right!' : 'Not this time' };
}

export function seatsOf(state: TikTakKnoState): Seat[] {
  return state.players.map(({ name, score }, index) => ({
    name,
    human: !isMaster(state, index + 1),
    score: formatNumber(score),
    button: { kind: 'wait', label: 'WAIT' },
    choices: [],
    ...offerTo(state, index + 1),
  }));
}
