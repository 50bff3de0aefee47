import { SPIN_MS } from '@shared/games/jottomania/rules/constants';
import { jottomania } from '@shared/games/jottomania/game';
import { newShow, Playthrough } from '../../../support/playthrough';

/** A show whose only word is SAUCE. */
export class Table extends Playthrough {
  constructor(mode = 'solo', options = {}) {
    super(newShow(jottomania, { mode, setup: { options } }));
    this.loadText('ONE.DAT', '?\nSAUCE\n-2\n');
  }

  get scores() {
    return this.view.players.map(({ score }) => score);
  }

  get outcome() {
    return jottomania.outcome(this.state);
  }

  guess(...words: string[]) {
    for (const word of words) this.enter(word);
    return this;
  }

  solve(word = 'SAUCE') {
    return this.keys('/').enter(word);
  }

  /** Starts a spin on which chance picks this wedge. */
  throwTo(wedge, key = 'Space') {
    const { random } = this.world;
    this.world.random = () => this.state.options.wheel.indexOf(wedge);
    this.keys(key);
    this.world.random = random;
    return this;
  }

  land(wedge, key = 'Space') {
    return this.throwTo(wedge, key).wait(SPIN_MS);
  }
}
