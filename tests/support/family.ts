import { range } from 'es-toolkit';
import { pressYourLuck } from '../../shared/games/whammy/game';
import type { WhammyState } from '../../shared/games/whammy/state';
import { newShow } from './playthrough';
import { Refereed } from './refereed';

export const SQUARES_OF_1983 = {
  1: '$500',
  2: 'WHAMMY',
  3: '$300+SPIN',
  4: '$1,500',
  5: 'ADD-A-ONE',
  6: 'PICK A CORNER',
  7: 'DOUBLE YOUR $$',
  8: '$800',
  9: 'DOUBLE YOUR $$+SPIN',
  10: '$1,000',
  11: 'TAKE THE LEAD+SPIN',
  12: 'BIG BUCKS',
  13: 'PRIZE',
  14: 'BIG BANK',
  15: '$150',
  16: 'KEY-T',
  17: 'ACROSS THE BOARD',
  18: '$50',
};

/** Plays one of WHAMMY!'s forerunners (Press Your Luck by default) on a board made for testing. */
export class Family extends Refereed {
  constructor(options = {}) {
    super({ game: pressYourLuck, names: ['Ann', 'Bob', 'Cy'], squares: SQUARES_OF_1983, ...options });
  }

  get scores() {
    return this.view.players.map(({ score }) => score);
  }

  /** Gives each player this many earned spins, and skips the rest of the round's questions. */
  toBoard(...spins: number[]) {
    spins.forEach((count, index) =>
      range(count).forEach(() => this.run('spins.add-earned', { player: index + 1 })),
    );
    if (!this.state.referee.asking) this.keys('Enter');
    while (this.view.phase === 'questions') this.keys('Shift+E');
    return this;
  }
}

/** A new game between computers, as a state that a test may change. */
export function computersGame(game, options = {}, seats = 3) {
  const setup = { seats, options: { ...options, computers: range(seats).map(() => true) } };
  return structuredClone(newShow(game, { mode: 'referee', setup }).state) as WhammyState;
}
