import { questionTime } from '@shared/games/question-time/game';
import { newShow, Playthrough } from '../../../support/playthrough';

export class Quiz extends Playthrough {
  constructor(setup?, seed = 1) {
    super(newShow(questionTime, { setup }), seed);
  }

  get score() {
    return this.view.players[0].score;
  }

  get seat() {
    return this.phones[0]!;
  }

  /** Answers right for `+` and wrong for `-`, going on to each question first. The last verdict stays up. */
  answers(signs: string) {
    for (const sign of signs) {
      while (!this.view.question) this.keys('Enter');
      const { answer, choices } = this.state.card;
      this.keys(String(sign === '+' ? answer : (answer % choices.length) + 1));
    }
    return this;
  }
}

export const PERFECT_ROUND = '+'.repeat(25);
