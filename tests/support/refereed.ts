import { whammy } from '@shared/games/whammy/game';
import path from 'node:path';
import { boardText } from './files';
import { newShow } from './playthrough';
import { folderWith, WhammyPlay } from './whammy-play';

/** Each square holds one caption three times, so a test can land on it by name. */
export const SQUARES = {
  1: '$500',
  2: 'WHAMMY',
  3: '$5,000',
  4: 'PRIZE',
  5: 'KEY-T',
  6: 'KEY-B',
  7: 'BIG BANK',
  8: '$750+SPIN',
  9: '$555/SPIN',
  10: '$2,000/LOSE WHAMMY',
  11: 'DOUBLE WHAMMY',
  12: 'MOVE 1',
  13: '$300',
  14: 'PICK A PRIZE',
  15: 'BIG BUCKS',
  16: 'ADVANCE 3',
  17: 'GO BACK 2',
  18: ['PRIZE', 'PRIZE', 'PRIZE'],
};

const PRIZES = 'KAYAK,1200\nSOFA,800\nPIANO,2500\nCLOCK,90\nLAMP,60\nBIKE,400\nTENT,150\nDRUM,70';
const QUESTIONS = Array.from({ length: 30 }, (_, index) => `Number ${index}?,Yes,Nah,Never,Nope`);

/** A referee's game on a board made for testing, where every question's answer is Yes. */
export class Refereed extends WhammyPlay {
  constructor({
    game = whammy,
    names = ['Red', 'Blue', 'Green'],
    squares = SQUARES as object,
    seed = 1,
    shipped = false,
    ...options
  } = {}) {
    const setup = {
      names,
      options: { ...(!shipped && { addedWhammies: 0 }), ...options },
    };
    super(seed, newShow(game, { mode: 'referee', setup }));
    if (shipped) return;
    const files = {
      'board.dat': boardText(squares).repeat(2),
      'prizes.dat': PRIZES,
      'quiz.csv': ['Question,Answer,Wrong 1,Wrong 2,Wrong 3', ...QUESTIONS].join('\n'),
    };
    const folder = folderWith(files);
    for (const name of Object.keys(files)) this.load(path.join(folder, name));
  }

  get labels() {
    return this.step.choices.filter(({ aside }) => !aside).map(({ label }) => label);
  }

  get spins() {
    return this.view.players.map(({ earned, passed }) => `${earned}+${passed}`);
  }

  get captionsOnBoard() {
    return this.view.squares.flatMap(({ slides }) => slides.map(({ caption }) => caption));
  }

  /** Spins, and stops the board when the light is on this caption. */
  hit(caption: string, startKey = 'Enter') {
    this.keys(startKey);
    for (let jumps = 0; this.lit.caption !== caption; jumps++) {
      if (jumps > 5000 || !this.view.spinning) throw new Error(`The light never reached ${caption}.`);
      this.wait(250);
    }
    return this.keys('Space');
  }

  /** Presses the key of the button with this label. */
  choose(label: string) {
    const choice = this.step.choices.find((each) => each.label === label);
    if (!choice) throw new Error(`${label} is not among ${this.labels.join(', ')}.`);
    const [id] = this.dispatcher.table.actionsFor(choice, this.show.situation);
    return this.keys(this.dispatcher.table.actions.find((action) => action.id === id)!.keys[0]!);
  }

  chooseWrong() {
    return this.choose(this.labels.find((label) => label !== 'Yes')!);
  }

  /** Skips to round 3 by the manual keys, with these scores and earned spins. */
  toRoundThree(scores: number[], spins: number[]) {
    this.setScores(...scores);
    spins.forEach((count, index) => {
      for (let spin = 0; spin < count; spin++) this.run('spins.add-earned', { player: index + 1 });
    });
    return this.keys('W');
  }

  toRoundTwo() {
    return this.keys('S S S Enter');
  }
}
