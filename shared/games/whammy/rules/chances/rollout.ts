import { range } from 'es-toolkit';
import { chance, pick, type Random } from '../../../../random';
import { BUZZ_IN_SPINS, KNOWLEDGE, RASHNESS } from '../referee/quiz';
import { type Contender, declinesMoney, type Situation, wantsOut } from '../referee/tactics';
import { SPIN_BOARD_PASSES } from '../referee/turns';
import { SLIDE_COUNT, SLIDES_PER_SQUARE } from '../ring';
import { isWonOnce, type KeyHalf, scoreAfter } from '../slides';
import { type Face, IN_BANK, type Leg, type Move, ON_BOARD, type Position } from './position';

/** A limit for boards on which a game would never end. */
const MOST_SPINS = 400;
const MOST_MOVES = 12;
const NOBODY = -3;

/** A local copy of `at`. The shared one is called with every kind of array, so V8 can't optimise it for this hot loop. */
const at = <T>(list: readonly T[], index: number): T => list[index] as T;

/**
 * One simulated ending of a game, with everyone playing as the computer does. It follows a simplified copy of the
 * referee's rules, which is some fifty times faster. The calibration test checks that the two agree.
 */
export class Rollout {
  readonly #position: Position;
  readonly #random: Random;
  readonly #players: Contender[];
  readonly #keys: Position['keys'];
  #bank: number;
  #spins = 0;
  /** The one-off slides that have been won in this leg, and the number of whammies added in it. */
  #won: Face[] = [];
  #planted = 0;
  /** A forced move for the player who is deciding, which replaces the computer's choice. */
  #move: Move | undefined;

  constructor(position: Position, random: Random, move?: Move) {
    this.#position = position;
    this.#random = random;
    this.#players = position.players.map((player) => ({ ...player }));
    this.#keys = { ...position.keys };
    this.#bank = position.bank;
    this.#move = move;
  }

  /** Plays to the end, and adds each winner's share to `wins`. Returns a measure of the work done. */
  addTo(wins: number[]): number {
    const { legs, order, seat, passes } = this.#position;
    for (const [index, leg] of legs.entries()) {
      const isNew = index > 0;
      if (isNew) this.#begin(at(legs, index - 1));
      for (let asked = 0; asked < leg.questions; asked++) this.#ask();
      const situation: Situation = {
        risk: leg.risk,
        gain: leg.gain,
        passes: undefined,
        isRace: leg.target !== null,
        isLastRound: index === legs.length - 1,
        whammiesOut: this.#position.options.whammiesOut,
      };
      if (leg.kind === 'both' || (leg.kind === 'spins' && leg.target === null))
        this.#playSpins(leg, situation, isNew || order.length === 0 ? this.#orderFor(leg) : order);
      else if (leg.kind !== 'questions' || this.#position.options.spinBoard)
        this.#takeTurns(leg, situation, isNew ? 0 : seat, isNew ? 0 : passes);
    }
    const winners = this.#richest(undefined);
    for (const winner of winners) wins[winner] = at(wins, winner) + 1 / winners.length;
    return (
      this.#spins + this.#players.length * legs.reduce((total, { questions }) => total + questions / 2, 1)
    );
  }

  #begin(before: Leg): void {
    [this.#won, this.#planted] = [[], 0];
    for (const player of this.#players) {
      player.frozen = false;
      if (before.kind === 'both' || before.kind === 'spins') player.earned = player.passed = 0;
    }
  }

  #richest(besides: Contender | undefined): number[] {
    let [seats, most]: [number[], number] = [[], -1];
    this.#players.forEach((player, seat) => {
      if (player === besides || player.out || player.score < most) return;
      if (player.score > most) [seats, most] = [[], player.score];
      seats.push(seat);
    });
    return seats;
  }

  #orderFor({ bySpins }: Leg): number[] {
    const money = (seat: number): number => (bySpins ? 0 : at(this.#players, seat).score);
    const spins = (seat: number): number => at(this.#players, seat).earned;
    return range(this.#players.length).toSorted((a, b) => money(a) - money(b) || spins(a) - spins(b));
  }

  /** Simulates a question, assuming that every player knows as much as a computer does. */
  #ask(): void {
    const { skill, written } = this.#position.options;
    const playing = this.#players.filter(({ out }) => !out);
    const knowers = playing.filter(() => chance(this.#random, KNOWLEDGE[skill]));
    const eager = written
      ? []
      : playing.filter((player) => knowers.includes(player) || chance(this.#random, RASHNESS));
    const buzzer = eager.length > 0 ? pick(this.#random, eager) : undefined;
    for (const player of playing) {
      if (knowers.includes(player)) player.earned += written || player === buzzer ? BUZZ_IN_SPINS : 1;
      else if (player !== buzzer && this.#random(3) === 0) player.earned += 1;
    }
  }

  #playSpins(leg: Leg, situation: Situation, order: readonly number[]): void {
    const players = this.#players;
    const hasSpins = (seat: number): boolean => {
      const { out, frozen, earned, passed } = at(players, seat);
      return !out && !frozen && earned + passed > 0;
    };
    for (
      let seat = order.find(hasSpins);
      seat !== undefined && this.#spins++ < MOST_SPINS;
      seat = order.find(hasSpins)
    ) {
      const me = at(players, seat);
      const move =
        this.#takeMove() ??
        (me.passed === 0 && wantsOut(players, me, situation, this.#random) ? this.#wayOut(me) : 'spin');
      if (move === 'freeze') me.frozen = true;
      else if (move === 'spin') {
        me[me.passed > 0 ? 'passed' : 'earned']--;
        if (this.#spin(seat, leg)) me.earned++;
      } else {
        at(players, move).passed += me.earned;
        me.earned = 0;
      }
    }
  }

  #wayOut(me: Contender): Move {
    const receivers = this.#richest(me);
    return receivers.length > 0 ? pick(this.#random, receivers) : 'freeze';
  }

  #takeMove(): Move | undefined {
    const move = this.#move;
    this.#move = undefined;
    return move;
  }

  #takeTurns(leg: Leg, situation: Situation, from: number, passesDone: number): void {
    const players = this.#players;
    const { addedWhammies, addingPasses } = this.#position.options;
    const isSpinBoard = leg.kind === 'questions';
    const plays = ({ out, frozen }: Contender): boolean => !out && !frozen;
    const isWon = (): boolean => players.some(({ out, score }) => !out && score >= (leg.target ?? Infinity));
    let [seat, passes] = [from, passesDone];
    while (players.some(plays) && !isWon() && this.#spins++ < MOST_SPINS) {
      if (seat >= players.length) {
        [seat, passes] = [0, passes + 1];
        if (leg.kind === 'turns' && passes <= addingPasses) this.#planted += addedWhammies;
      }
      if (isSpinBoard && passes >= SPIN_BOARD_PASSES) return;
      const me = at(players, seat);
      if (leg.kind === 'turns') {
        situation.passes = passes;
        situation.risk = leg.risk + this.#planted / SLIDE_COUNT;
      }
      if (plays(me)) {
        const stops = !isSpinBoard && wantsOut(players, me, situation, this.#random);
        if ((this.#takeMove() ?? (stops ? 'freeze' : 'spin')) === 'freeze') me.frozen = true;
        else if (this.#spin(seat, leg)) continue;
      }
      seat++;
    }
  }

  #land({ faces }: Leg): Face {
    let face = at(faces, this.#random(SLIDE_COUNT));
    for (let moves = 0; face.moves.length > 0 && moves < MOST_MOVES; moves++) {
      const showing = face.moves.map((first) => at(faces, first + this.#random(SLIDES_PER_SQUARE)));
      face = showing.reduce((best, each) => (each.worth > best.worth ? each : best));
    }
    return face;
  }

  /** Simulates a spin, and returns whether it earned another. */
  #spin(seat: number, leg: Leg): boolean {
    const me = at(this.#players, seat);
    const face = this.#land(leg);
    const { kind, value, extra } = face;
    const isReplaced =
      this.#planted > 0 && this.#random(Math.ceil(SLIDE_COUNT * (1 - leg.risk)) || 1) < this.#planted;
    if (isReplaced || kind === 'whammy' || kind === 'double-whammy')
      this.#suffer(seat, leg, kind === 'double-whammy');
    else if (kind === 'spins') me.earned += value;
    else if (kind === 'big-bank') this.#tryForBank(seat);
    else if (face.half) this.#moveKeys(ON_BOARD, seat, face.half);
    else if (this.#won.includes(face)) me.score += leg.prize;
    else if (declinesMoney(me, value, extra, leg)) {
      if (extra === 'or-spin') return true;
      me.whammies--;
    } else {
      const [richest] = kind === 'take-the-lead' ? this.#richest(me) : [];
      me.score =
        scoreAfter(kind, me.score, richest === undefined ? -1 : at(this.#players, richest).score) ??
        me.score + value;
      if (isWonOnce(kind)) this.#won.push(face);
      return extra === 'plus-spin';
    }
    return false;
  }

  #suffer(seat: number, leg: Leg, isDouble: boolean): void {
    const { roundOneCounts, doubleCountsTwo, whammiesOut } = this.#position.options;
    const me = at(this.#players, seat);
    this.#bank += me.score;
    this.#moveKeys(seat, IN_BANK);
    me.earned += me.passed;
    me.score = me.passed = 0;
    if (leg.kind === 'turns') me.frozen = true;
    if (leg.kind === 'spins' || leg.kind === 'both' || roundOneCounts)
      me.whammies += isDouble && doubleCountsTwo ? 2 : 1;
    me.out = me.whammies >= whammiesOut;
  }

  #tryForBank(seat: number): void {
    const { options, settings } = this.#position;
    if (!options.bank || (options.bankQuestion && !chance(this.#random, KNOWLEDGE[options.skill]))) return;
    at(this.#players, seat).score += this.#bank;
    this.#bank = settings.bigBank;
    this.#moveKeys(IN_BANK, seat);
  }

  /** Bringing the halves together adds the car. */
  #moveKeys(from: number, to: number, only?: KeyHalf): void {
    const keys = this.#keys;
    if (this.#position.options.key === 'none') return;
    const owner = (): number => (keys.top === keys.bottom && keys.top !== ON_BOARD ? keys.top : NOBODY);
    const wasWhole = owner() !== NOBODY;
    if (keys.top === from && only !== 'bottom') keys.top = to;
    if (keys.bottom === from && only !== 'top') keys.bottom = to;
    if (wasWhole || owner() === NOBODY) return;
    if (to === IN_BANK) this.#bank += this.#position.settings.car;
    else at(this.#players, to).score += this.#position.settings.car;
  }
}
