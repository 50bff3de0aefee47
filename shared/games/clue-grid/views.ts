import { type Clock, countdownOf, isClockRunning } from '../../kit/clock';

import { onPhone } from '../../kit/common-words';
import { formatMoney } from '../../kit/money';
import type { Room } from '../../kit/room';
import type { Seat } from '../../kit/seats';
import type { Step } from '../../kit/step';
import { at } from '../../lists';
import { deskIn } from './crowd';
import { BUZZ_TIMER } from './rules/clues';
import { limitMsOf } from './rules/play';
import { stakesFor } from './rules/stakes';
import { clueIn, type Finalist, type GridState } from './state';
import { isClueShown, stepOf } from './step';
import { say } from './words';

const isInFinal = ({ phase, asked }: GridState): boolean =>
  phase !== 'over' && asked.at(-1)?.kind === 'final';

function clockOf(state: GridState): Clock {
  const ms = limitMsOf(state);
  return { ...countdownOf(state, ms), ...(isClockRunning(state) && { msLeft: ms }), ms };
}

function clueClockOf(state: GridState): Clock | null {
  const [endsAt, ms] = [state.live.timers[BUZZ_TIMER], state.options.buzzSeconds * 1000];
  if (state.phase === 'writing') return clockOf(state);
  return endsAt === undefined ? null : { endsAt, ms, msLeft: ms };
}

function hasDone({ phase }: GridState, { stake, written }: Finalist): boolean {
  return phase === 'stakes' ? stake !== null : phase === 'writing' && written !== '';
}

export function audienceView(state: GridState) {
  const { phase, board, options, live, ruling } = state;
  const clue = phase === 'staking' || phase === 'stakes' || isClueShown(state) ? clueIn(state) : undefined;
  const { said, headline } = stepOf(state);
  return {
    phase,
    round: board + 1,
    players: state.players.map(({ name, score }) => ({ name, score })),
    turn: state.control,
    answerer: state.answerer,
    contenders: [...state.contenders],
    categories: (state.boards[board] ?? []).map(({ title, clues }) => ({
      title,
      clues: clues.map(({ value, played }) => ({ value, played })),
    })),
    namedCategory: live.category,
    /** The clue in play, without its text. */
    clue: clue
      ? {
          kind: clue.kind,
          category: clue.category,
          value: clue.value,
          square: clue.square && { ...clue.square },
          stake: state.stake,
        }
      : null,
    question:
      clue && isClueShown(state)
        ? {
            text: clue.text,
            kind: clue.choices.length > 0 ? 'choice' : 'typed',
            choices: [...clue.choices],
            answer: clue.isRevealed ? at(clue.answers, 0) : null,
          }
        : null,
    ruling: ruling && { ...ruling },
    finalists: (isInFinal(state) ? state.finalists : []).map((finalist, index) => ({
      player: finalist.player,
      isUp: phase === 'showing' && index === state.showing,
      written: finalist.isShown ? finalist.written : null,
      isRight: finalist.isRight,
      stake: finalist.isRight === null ? null : finalist.stake,
    })),
    clock: clueClockOf(state),
    boardClock: options.boardMinutes > 0 && phase === 'picking' && !state.isTimeUp ? clockOf(state) : null,
    caption: said ?? headline,
    instructions: live.instructions,
    options: { ...options },
    music: phase === 'writing' && isClockRunning(state) && !clue?.exhibit ? 'thinking' : null,
  };
}

export type GridView = ReturnType<typeof audienceView>;

export function hostView(state: GridState, room: Room) {
  return {
    finalists: (isInFinal(state) ? state.finalists : []).map(({ player, stake, written }) => ({
      player,
      stake,
      written,
    })),
    boards: state.boards.length,
    hasFinal: state.options.final && state.finalClue !== null,
    desk: deskIn(state, room),
  };
}

/** A finalist's stake and answer are sent only to their own phone. */
function finalStatusOf(state: GridState, { player, stake, written }: Finalist): string | undefined {
  if (state.phase === 'writing') return written === '' ? undefined : say('yourAnswer', { answer: written });
  if (state.phase !== 'stakes') return undefined;
  const { least, most } = stakesFor(state, player);
  const range = say('stakeRange', {
    category: clueIn(state).category,
    least: formatMoney(least),
    most: formatMoney(most),
  });
  return stake === null ? range : `${range}\n${say('yourStake', { amount: formatMoney(stake) })}`;
}

export function seatsOf(state: GridState, step: Step): Partial<Seat>[] {
  const { phase, control, live, boards, board } = state;
  return state.players.map((_, index) => {
    const player = index + 1;
    const finalist = isInFinal(state) ? state.finalists.find((each) => each.player === player) : undefined;
    if (isInFinal(state) && !finalist) return { note: say('sitsOut') };
    const named =
      step.player === player && live.category !== null
        ? boards[board]?.[live.category - 1]?.title
        : undefined;
    const status = finalist ? finalStatusOf(state, finalist) : named;
    return {
      active: step.player === player || (phase === 'judged' && !finalist && player === control),
      note: finalist && hasDone(state, finalist) ? say('isIn') : '',
      ...(status !== undefined && { status }),
      ...(player === state.answerer && { waiting: onPhone('yourTurn') }),
    };
  });
}
