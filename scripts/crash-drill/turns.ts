import assert from 'node:assert/strict';
import type { Args } from '@shared/call';
import { orRefuse } from '@shared/refusal';
import { hostViewOf } from '../clients';
import { type Remote, until } from '../driver';
import { crowdsAddress, PhoneClient } from '../phones';
import type { Write } from './aims';
import { idOfQuestion, saveBank } from './banks';
import { eveningsIn } from './found';
import type { Ledger, Scope } from './ledger';
import { setTimeout as pause } from 'node:timers/promises';

/** This automation never fires, because the drill never redoes anything. */
const IDLE_AUTOMATION = { on: 'redo', deed: { kind: 'scene', scene: 'None' } };

export const LONG_SHOWS_SCORE = "the long show's score";
export const LONG_SHOWS_SPINS = "the long show's spins";

type Fact = [Scope, string, unknown];

/** What lasts from one round's turns to the next. */
export interface Progress {
  /** How many turns have been begun, and how many were played to their end. */
  begun: number;
  finished: number;
  longShow: string;
  /** Player 1's spins in the long show. */
  spins: number;
  /** Banks that have been saved, and not yet played. */
  banks: string[];
}

export interface TurnsNeeds {
  remote: Remote;
  ledger: Ledger;
  progress: Progress;
  /** Called after each change. If it returns true, that change and all before it must survive from now on. */
  isSafe(): Promise<boolean>;
  /** Awaited with the step when one that a kill can aim at begins, and with no argument when it ends. */
  onStep(step?: Write): Promise<void>;
}

export const winnersFacts = (evening: number, number: number): Fact[] => [
  [evening, `Winner ${number} has points in the standings`, true],
  [null, `Winner ${number} has points in the league`, true],
  [null, `Winner ${number}'s winnings in the league`, number],
];

/** Plays turns, each of which changes something of every stored kind, and enters all that is acknowledged in the ledger. */
export class Turns {
  readonly #needs: TurnsNeeds;
  readonly #remote: Remote;
  #evening = 0;

  constructor(needs: TurnsNeeds) {
    this.#needs = needs;
    this.#remote = needs.remote;
  }

  /** Plays until the app is killed or refuses a command. */
  async play(): Promise<never> {
    const { progress } = this.#needs;
    for (;;) {
      const number = ++progress.begun;
      await this.#beginEvening();
      await this.#changePlans(number);
      await this.#playQuiz(number);
      await this.#playGame(number);
      await this.#playLongShow(number);
      progress.finished++;
    }
  }

  async #change(facts: Fact[], send: () => Promise<unknown>): Promise<void> {
    const { ledger } = this.#needs;
    for (const fact of facts) ledger.sending(...fact);
    await send();
    for (const fact of facts) ledger.accepted(...fact);
    if (await this.#needs.isSafe()) ledger.saved();
  }

  #run(fact: Fact, id: string, args: Args): Promise<void> {
    return this.#change([fact], () => this.#remote.run(id, args));
  }

  /** Retries a command that may rightly be refused while a file is missing or unsaved. */
  async #insist(id: string, args: Args): Promise<void> {
    await until(
      `${id} to be accepted`,
      async () => (await this.#remote.post('/api/command', { id, args })).ok,
    );
  }

  async #beginEvening(): Promise<void> {
    this.#evening = (await eveningsIn(this.#remote)).length;
    await this.#needs.onStep('a new evening');
    await this.#change(
      [
        [null, 'the number of evenings', this.#evening + 1],
        [null, 'the open evening', this.#evening],
      ],
      () => this.#remote.run('evening.new', { confirm: true }),
    );
    await this.#needs.onStep();
  }

  /** None of these changes does anything on air. */
  async #changePlans(number: number): Promise<void> {
    const { order, production } = await hostViewOf(this.#remote);
    const [evening, title, id] = [this.#evening, String(number), order.rows[0]?.id];
    await this.#run([null, 'the settings', number], 'settings.change', { lockoutMs: number });
    await this.#run([null, "the season's name", title], 'season.change', { name: title });
    await this.#run([evening, 'the title', title], 'settings.change', { title });
    await this.#run(
      [evening, 'the running order', title],
      id ? 'order.change' : 'order.add',
      id ? { id, changes: { title } } : { item: { kind: 'slide', title, skipped: true } },
    );
    await this.#run([evening, 'the automation', number], 'automation.save', {
      ...IDLE_AUTOMATION,
      delayMs: number,
      id: production.automations[0]?.id,
    });
  }

  /** A new guest joins by phone, and answers one question of a new bank rightly. */
  async #playQuiz(number: number): Promise<void> {
    const [remote, name, { banks }] = [this.#remote, `Guest ${number}`, this.#needs.progress];
    const saved = await saveBank(remote);
    if (saved) await this.#change([[null, `the file ${saved}`, true]], async () => banks.push(saved));
    const bank = banks.shift() ?? assert.fail('No bank is left.');
    await remote.run('show.new', { game: 'crowd-quiz' });
    await this.#change([[null, `the show's copy of ${bank}`, true]], () =>
      this.#insist('file.load', { path: bank }),
    );

    const phone = await PhoneClient.open(await crowdsAddress(remote.address));
    try {
      await this.#change([[this.#evening, `${name} is here`, true]], async () =>
        orRefuse(await phone.ask({ type: 'join', name })),
      );
      await remote.run('next');
      const poll = await until('a question', () => {
        assert.equal(phone.socket.readyState, phone.socket.OPEN, 'The socket closed.');
        return phone.keypad?.poll;
      });
      // An answer must survive once the phone's reply confirms it, even if it isn't judged yet.
      // After a kill, the drill judges it.
      await this.#change(
        [
          [null, `the asked question ${idOfQuestion(poll.text)}`, true],
          [null, `${name} has points in the league`, true],
          [this.#evening, `${name} has points in the standings`, true],
        ],
        async () => orRefuse(await phone.answer(1 + poll.choices.findIndex(({ label }) => label === 'Yes'))),
      );
      await remote.run('reveal');
    } finally {
      phone.socket.terminate();
    }
  }

  /** Plays a game and then leaves it, since leaving is when its result goes into the evening's journal. */
  async #playGame(number: number): Promise<void> {
    const remote = this.#remote;
    const names = [`Winner ${number}`, `Loser ${number}`];
    await remote.run('show.new', { game: 'whammy', mode: 'manual', setup: { names } });
    await remote.run('score.set', { player: 1, amount: number });
    await this.#needs.onStep('the end of a game');
    await this.#change(winnersFacts(this.#evening, number), () =>
      remote.run('winner.declare', { player: 1 }),
    );
    await this.#insist('show.reopen', { name: this.#needs.progress.longShow });
    await this.#needs.onStep();
  }

  /** Sets player 2's score, spins, makes and undoes a slip, and last gives player 1 one more spin. */
  async #playLongShow(number: number): Promise<void> {
    const { progress } = this.#needs;
    await this.#run([null, LONG_SHOWS_SCORE, number], 'score.set', { player: 2, amount: number });
    await this.#remote.keys('Enter Space / Ctrl+Backspace');
    await this.#change([[null, LONG_SHOWS_SPINS, ++progress.spins]], () => this.#remote.keys(','));
  }
}

/** Waits at most two seconds, since a request made just as the app dies may neither be answered nor fail. */
export const ended = (playing: Promise<unknown>): Promise<unknown> => Promise.race([playing, pause(2000)]);
