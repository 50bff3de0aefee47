import path from 'node:path';
import { onTestFinished } from 'vitest';
import { Dispatcher } from '@shared/desk/dispatcher';
import { Computer } from '@shared/desk/settings';
import type { Emitted } from '@shared/engine/events';
import { newGame } from '@shared/engine/new-game';
import { Show } from '@shared/engine/show';
import { newShowData, type ShowData } from '@shared/engine/show-data';
import type { Cue } from '@shared/engine/sounds';
import { coversGame, THE_GAME } from '@shared/evening/play/on-air';
import { shippedQuestions } from '@shared/formats/questions';
import { SHIPPED_WORDS, shippedWords } from '@shared/games/jottomania/files/word-bank';
import { parseKey } from '@shared/input/chords';
import { passingPool } from '@shared/kit/question-pool';
import { seededRandom } from '@shared/random';
import type { Outcome } from '@shared/refusal';
import { diskLibrary } from '../../electron/storage/disk';
import { headerOf, readJournal } from '../../electron/storage/journal-format';
import { frame } from '../../electron/storage/line-frame';
import { scratchFolders, SHIPPED } from './files';

export const folderWith = scratchFolders(onTestFinished);
export const library = diskLibrary(SHIPPED);
export const QUESTIONS = shippedQuestions(library);
const WORDS = shippedWords(library);

export const writeJournal = (show: ShowData) => [headerOf(show), ...show.history.lines].map(frame).join('');

export function newShow(game, request = {}) {
  return newShowData(game, newGame(game, { ...request, library }));
}

/** A show of any game on a fake clock and a fixed seed, played by keys as an operator would. */
export class Playthrough {
  time = 0;
  events: Emitted[] = [];
  cues: Cue[] = [];
  /** What the game has asked of the app, such as a new show or quitting, as `[method, ...arguments]`. */
  requests: unknown[][] = [];
  banks = new Map();
  dispatcher: Dispatcher;
  world;
  services;

  constructor(data: ShowData, seed = 1, isRehearsal = false) {
    const questions = passingPool(
      (bank) => this.banks.get(bank?.id) ?? (bank?.id === SHIPPED_WORDS.id ? WORDS : QUESTIONS),
    );
    this.world = { now: () => this.time, date: () => this.time, random: seededRandom(seed), questions };
    const { requests } = this;
    const tonight = { show: new Show(data, this.world), listeners: [], isRehearsal, onAir: THE_GAME };
    // These stubs cover only what a game may use. Anything else throws, and belongs in a test of the whole app.
    this.services = {
      settings: new Computer(),
      outputs: { isOpen: () => true },
      tonight: Object.assign(tonight, {
        evening: { play: { change: (changes) => requests.push(['play', changes]) } },
        startNew: (wanted) => requests.push(['startNew', wanted]),
        putOnAir(onAir) {
          tonight.onAir = onAir;
          tonight.show.setHolding(coversGame(onAir));
        },
      }),
      saver: { unsaved: undefined },
      quit: () => requests.push(['quit']),
    };
    this.dispatcher = new Dispatcher({ ...this.services, progress: {} });
    this.dispatcher.serve(this.services);
  }

  get state() {
    return this.dispatcher.show.state;
  }

  get view() {
    return this.dispatcher.show.game.audienceView(this.state, this.show.room);
  }

  get host() {
    return this.show.game.hostView?.(this.state, this.show.room);
  }

  get show() {
    return this.dispatcher.show;
  }

  get step() {
    return this.show.step;
  }

  /** What each seat's phone shows. */
  get phones() {
    return this.state.players.map((_, index) => this.dispatcher.contestants.phoneView(index + 1));
  }

  /** Taps the choice with this label on a seat's phone. */
  tap(seat: number, label: string) {
    const { id } = this.phones[seat - 1]!.choices.find((choice) => choice.label === label)!;
    return this.#accept(label, this.dispatcher.contestants.choose(seat, id));
  }

  get sounds() {
    return this.cues.map(({ name }) => name);
  }

  /** Presses keys, written with spaces between them. Throws if one is refused. `cues` then holds the last key's cues. */
  keys(keys: string) {
    for (const key of keys.split(' ')) this.#accept(key, this.dispatcher.press(parseKey(key)!));
    return this;
  }

  /** Types a line into the open prompt, and presses Enter. */
  enter(text: string) {
    for (const letter of text) this.dispatcher.press(parseKey(letter)!);
    return this.keys('Enter');
  }

  run(id: string, args?) {
    return this.#accept(id, this.dispatcher.run({ id, args }));
  }

  load(file: string, options = {}) {
    const { call, reports, banks = [] } = this.dispatcher.show.game.files!.load(file, library, options);
    if (!call) throw new Error(JSON.stringify(reports));
    for (const { id, questions } of banks) this.banks.set(id, questions);
    return this.run(call.id, call.args);
  }

  /** Presses a key that must be refused and change nothing, and returns the reason. */
  refusal(key: string) {
    const before = this.state;
    const outcome = this.dispatcher.press(parseKey(key)!);
    if (outcome.ok || this.state !== before) throw new Error(`${key} was not refused.`);
    return outcome.error;
  }

  loadText(name: string, text: string) {
    return this.load(path.join(folderWith({ [name]: text }), name));
  }

  /** Rebuilds the show from its journal alone, as after a crash. */
  restart() {
    const { show } = this.dispatcher;
    const { show: data, damaged } = readJournal(writeJournal(show), show.game, () => show.first);
    if (damaged.length > 0) throw new Error('The journal did not read back.');
    const { tonight } = this.services;
    tonight.show = new Show(data, this.world);
    tonight.show.setHolding(coversGame(tonight.onAir));
    for (const listener of tonight.listeners) listener();
    return this;
  }

  /** Lets time pass, doing whatever falls due. */
  wait(ms: number, afterTick = () => {}) {
    const end = this.time + ms;
    const all = [this.dispatcher.outbox.take(this.dispatcher.show.game)];
    for (let due = this.dispatcher.nextDue; due !== undefined && due <= end; due = this.dispatcher.nextDue) {
      this.time = Math.max(this.time, due);
      this.dispatcher.tick();
      all.push(this.dispatcher.outbox.take(this.dispatcher.show.game));
      afterTick();
    }
    this.time = end;
    this.events = all.flatMap(({ events }) => events);
    this.cues = all.flatMap(({ cues }) => cues);
    return this;
  }

  #accept(what: string, outcome: Outcome) {
    if (!outcome.ok) throw new Error(`${what} was refused: ${outcome.error}`);
    ({ events: this.events, cues: this.cues } = this.dispatcher.outbox.take(this.dispatcher.show.game));
    return this;
  }
}
