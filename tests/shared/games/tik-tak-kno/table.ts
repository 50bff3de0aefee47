import { tikTakKno } from '@shared/games/tik-tak-kno/game';
import { columnOf, rowOf } from '@shared/games/tik-tak-kno/rules/grid';
import { newShow, Playthrough } from '../../../support/playthrough';

/** A game that has begun, played by keys. */
export class Table extends Playthrough {
  constructor(mode = 'two-player', { seed = 1, setup = undefined as unknown } = {}) {
    super(newShow(tikTakKno, { mode, setup }), seed);
    this.keys('Enter');
  }

  get scores() {
    return this.view.players.map(({ score }) => score);
  }

  get owners() {
    return this.view.squares.map(({ owner }) => owner ?? '.').join('');
  }

  get outcome() {
    return tikTakKno.outcome(this.state);
  }

  pick(square: number) {
    const ways = [
      ['ArrowUp', '', 'ArrowDown'][rowOf(square)],
      ['ArrowLeft', '', 'ArrowRight'][columnOf(square)],
    ];
    return this.keys([...ways, 'Enter'].filter(Boolean).join(' '));
  }

  answer(right: boolean, afterMs = 0) {
    const index = this.view.question.choices.findIndex(
      (choice) => (choice === this.step.question!.answer) === right,
    );
    return this.wait(afterMs).keys(String(index + 1));
  }

  turn(square: number, right = true, afterMs = 0) {
    return this.pick(square).answer(right, afterMs).keys('Enter');
  }
}
