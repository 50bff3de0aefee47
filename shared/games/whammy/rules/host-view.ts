import { mean } from '../../../lists';
import { writeSlot } from '../files/tournament';
import { nameOf, type WhammyState } from '../state';
import { adviceFor } from './advice';
import { describeSlide, litSlide } from './board';
import { hasBank } from './money';
import { oddsToShow, type Odds } from './odds';
import type { Options } from './referee/options';
import { isUnplayed } from './referee/rounds';
import { readOut, type ReadOut } from './referee/views';
import { boardOf, roundOn, SPIN_BOARD } from './rounds';
import type { Settings, Slot } from './schemas';

export interface WhammyHostView {
  settings: Settings;
  options: Options;
  readOut: ReadOut[];
  /** Null if odds don't apply to the next spin. */
  odds: Odds | null;
  prizeFiles: Record<1 | 3, string>;
  /** The mean of each round's prize file. */
  meanPrize: Record<1 | 3, number>;

  /** The lit slide in words. */
  lit: string;
  advice: string;
  unplayed: boolean;
  addedWhammies: number;
  unbankedLoss: { name: string; score: number } | null;
  /** The ids of commands that the current rules don't use, so their buttons are hidden. */
  idle: string[];
  /** `text` is the slot in the form that the host types. */
  tournament: { slot: Slot; text: string }[];
}

const meanValue = (prizes: { value: number }[]): number => Math.round(mean(prizes.map(({ value }) => value)));

function idleCommands(state: WhammyState): string[] {
  const { options } = state;
  // If each round has its own board, the board buttons start the rounds, and `round.next` isn't needed.
  const hasButtonForEach =
    options.bonus !== 'game' && new Set(options.rounds.map(boardOf)).size === options.rounds.length;
  return [
    ...(hasBank(state) ? [] : ['bank.deposit', 'bank.reset', 'bank.change', 'bank.logo', 'score.win-bank']),
    ...(options.key === 'none' ? ['key.top', 'key.bottom'] : []),
    ...(roundOn(options, SPIN_BOARD) > 0 ? [] : ['round.spin-board']),
    ...(hasButtonForEach ? ['round.next'] : []),
  ];
}

export function hostView(state: WhammyState): WhammyHostView {
  const { prizeFiles } = state;
  const loss = state.losses.at(-1);

  return {
    settings: state.settings,
    options: state.options,
    readOut: state.winners.map((player) => readOut(state, player)),
    meanPrize: { 1: meanValue(prizeFiles[1].items), 3: meanValue(prizeFiles[3].items) },
    prizeFiles: { 1: prizeFiles[1].name, 3: prizeFiles[3].name },
    odds: oddsToShow(state),

    lit: describeSlide(litSlide(state)),
    advice: adviceFor(state),
    unplayed: isUnplayed(state),
    addedWhammies: state.replaced.length,
    idle: idleCommands(state),
    unbankedLoss:
      loss && !loss.banked && hasBank(state) ? { name: nameOf(state, loss.player), score: loss.score } : null,
    tournament: state.tournament.map((slot) => ({ slot, text: writeSlot(slot) })),
  };
}
