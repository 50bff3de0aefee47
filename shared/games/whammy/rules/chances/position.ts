import { at, mean } from '../../../../lists';
import type { WhammyState } from '../../state';
import { destinationsOf } from '../moves';
import { halfOn } from '../referee/holdings';
import type { Options } from '../referee/options';
import type { RefereeChoice, RefereeStep } from '../referee/step';
import { sizeUp, type Contender, type Outlook } from '../referee/tactics';
import { WHAMMY_WORTH, worthOf } from '../referee/worth';
import { SLIDES_PER_SQUARE } from '../ring';
import type { Round } from '../round-kinds';
import { boardOf, kindOf, prizesOf, questionsLeft, questionsOf, roundAfter, roundOf } from '../rounds';
import type { Settings } from '../schemas';
import { ringOf } from '../shows';
import {
  extraOn,
  isWhammy,
  spinsOf,
  type BoardSlide,
  type CashExtra,
  type KeyHalf,
  type SlideKind,
} from '../slides';

// A game reduced to a few numbers, so that it can be played out thousands of times. Seats count from 0 in this file.

export interface Face {
  kind: SlideKind;
  value: number;
  extra: CashExtra | undefined;
  /** The first slide of each square that it can move to. */
  moves: number[];
  /** What the slide is worth to a player who can choose it. */
  worth: number;
  half: KeyHalf | undefined;
}

/** A round, or what is left of one. */
export interface Leg extends Outlook {
  kind: Round['kind'];
  questions: number;
  bySpins: boolean;
  target: number | null;
  faces: Face[];
  /** The mean value of the round's prizes. */
  prize: number;
}

/** The holder of a half of the key is a seat's index, or one of these constants. */
export const ON_BOARD = -1;
export const IN_BANK = -2;

/** A player's move: spin, freeze, or pass to the seat with this index. */
export type Move = 'spin' | 'freeze' | number;

export interface Position {
  players: Contender[];
  legs: Leg[];
  /** The order of play in the first leg. Empty if it hasn't been fixed yet. */
  order: number[];
  seat: number;
  passes: number;
  bank: number;
  keys: Record<KeyHalf, number>;
  options: Options;
  settings: Pick<Settings, 'car' | 'bigBank'>;
  /** A player's choices, if one is deciding now. */
  moves: { seat: number; label: string; move: Move }[];
}

function legOf(state: WhammyState, round: Round, slides: readonly BoardSlide[]): Leg {
  const { options, bank } = state;
  const prize = mean(state.prizeFiles[prizesOf(round)].items.map(({ value }) => value));
  const faces = slides.map((slide, index): Face => {
    const { kind } = slide;
    const isPriced = kind === 'prize' ? slide.prize && !options.wrappedPrizes : kind !== 'pick-a-prize';
    const square = Math.floor(index / SLIDES_PER_SQUARE) + 1;
    return {
      kind,
      value: isPriced ? (spinsOf(slide) ?? slide.value) : Math.round(prize),
      extra: extraOn(slide),
      moves: destinationsOf(slide, square, ringOf(state)).map((to) => (to - 1) * SLIDES_PER_SQUARE),
      worth: isWhammy(slide)
        ? WHAMMY_WORTH
        : kind === 'move'
          ? state.settings.startingMoney
          : worthOf(slide, bank.value),
      half: halfOn(slide),
    };
  });
  return {
    ...sizeUp([{ slides }], options.bank ? bank.value : 0),
    kind: round.kind,
    questions: questionsOf(round, options),
    bySpins: round.bySpins ?? false,
    target: round.kind === 'spins' ? options.target : null,
    faces,
    prize: Math.round(prize),
  };
}

function legsOf(state: WhammyState): Leg[] {
  const { options } = state;
  const isByHand = state.mode === 'manual';
  const hasEarned = state.players.some(({ earned, passed }) => earned + passed > 0);
  const now = legOf(
    state,
    roundOf(state),
    state.squares.flatMap(({ slides }) => slides),
  );
  // Manual mode doesn't count questions, so assume that they are over once spins have been earned or the board has been spun.
  const legs = [{ ...now, questions: isByHand && (hasEarned || state.landed) ? 0 : questionsLeft(state) }];
  for (
    let number = roundAfter(state.round, options);
    number <= options.rounds.length;
    number = roundAfter(number, options)
  ) {
    const round = at(options.rounds, number - 1);
    legs.push(legOf(state, round, state.boards[boardOf(round)].items));
  }
  return legs;
}

function holderOf(state: WhammyState, flag: 'keyTop' | 'keyBottom'): number {
  return state.bank[flag] ? IN_BANK : state.players.findIndex((player) => player[flag]);
}

export function moveOf({ name, receiver }: RefereeChoice): Move | undefined {
  if (receiver !== undefined) return receiver - 1;
  return name === 'next' ? 'spin' : name === 'freeze' ? 'freeze' : undefined;
}

function movesIn({ kind, player, choices }: RefereeStep): Position['moves'] {
  if (kind !== 'turn' || player === null) return [];
  const moves = choices.flatMap((choice) => {
    const move = moveOf(choice);
    return move === undefined ? [] : { seat: player - 1, label: choice.label, move };
  });
  return moves.length > 1 ? moves : [];
}

export function positionOf(state: WhammyState, step: RefereeStep | undefined): Position {
  const { referee, options, settings } = state;
  const sitsOut = (blackedOut: boolean): boolean => blackedOut && kindOf(state) === 'turns';
  return {
    players: state.players.map(({ score, earned, passed, whammies, out, frozen, blackedOut }) => ({
      score,
      earned,
      passed,
      whammies,
      out,
      frozen: frozen || sitsOut(blackedOut),
    })),
    legs: legsOf(state),
    order: referee.order.map((player) => player - 1),
    seat: referee.seat - 1,
    passes: referee.passes,
    bank: state.bank.value,
    keys: { top: holderOf(state, 'keyTop'), bottom: holderOf(state, 'keyBottom') },
    options,
    settings: { car: settings.car, bigBank: settings.bigBank },
    moves: step ? movesIn(step) : [],
  };
}
