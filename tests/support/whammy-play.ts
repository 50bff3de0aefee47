import path from 'node:path';
import { anyGame } from '@shared/engine/game';
import { newShowData } from '@shared/engine/show-data';
import { whammy } from '@shared/games/whammy/game';
import { hostView } from '@shared/games/whammy/rules/host-view';
import type { WhammyState } from '@shared/games/whammy/state';
import { audienceView } from '@shared/games/whammy/views';
import { boardText, keysTo } from './files';
import { folderWith, newShow, Playthrough } from './playthrough';

export { folderWith, library, QUESTIONS } from './playthrough';

const shippedStart = newShow(whammy).state;

/** A playthrough of WHAMMY! */
export class WhammyPlay extends Playthrough {
  constructor(seed = 1, data = newShowData(anyGame(whammy), shippedStart)) {
    super(data, seed);
  }

  /** Starts a playthrough with this board for both rounds, and these prizes. */
  static on(
    squares: Parameters<typeof boardText>[0],
    prizes = 'KAYAK,1200\nSOFA,800\nPIANO,2500\nCLOCK,90\nLAMP,60',
    seed = 1,
  ) {
    const folder = folderWith({ 'board.dat': boardText(squares).repeat(2), 'prizes.dat': prizes });
    return new WhammyPlay(seed).load(path.join(folder, 'board.dat')).load(path.join(folder, 'prizes.dat'));
  }

  get state() {
    return this.dispatcher.show.state as WhammyState;
  }

  get view() {
    return audienceView(this.state);
  }

  get host() {
    return hostView(this.state);
  }

  get scores() {
    return this.view.players.map(({ score }) => score);
  }

  get lit() {
    const square = this.view.squares[this.view.pointer - 1]!;
    return square.slides[square.showing]!;
  }

  player(number: number) {
    return this.view.players[number - 1]!;
  }

  captions(square: number) {
    return this.view.squares[square - 1]!.slides.map(({ caption }) => caption);
  }

  pointAt(square: number) {
    return this.keys(keysTo(square));
  }

  setScores(...scores: number[]) {
    scores.forEach((amount, index) => this.run('score.set', { player: index + 1, amount }));
    return this;
  }
}
