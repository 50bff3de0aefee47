import path from 'node:path';
import { onTestFinished } from 'vitest';
import { anyGame } from '@shared/show/game';
import { whammy } from '@shared/games/whammy/game';
import type { WhammyState } from '@shared/games/whammy/state';
import { shippedQuestions } from '@shared/formats/questions';
import { hostView } from '@shared/games/whammy/host-view';
import { audienceView } from '@shared/games/whammy/views';
import { passingPool } from '@shared/show/questions';
import { parseKey } from '@shared/show/chords';
import type { Cue } from '@shared/show/cues';
import { Desk } from '@shared/show/desk';
import { seededRandom } from '@shared/show/random';
import type { Outcome } from '@shared/show/refusal';
import { DEFAULT_SETTINGS } from '@shared/show/settings';
import { newShowData, Show } from '@shared/show/show';
import { diskLibrary } from '../../electron/storage/library';
import { boardText, keysTo, scratchFolders, SHIPPED } from './files';

export const folderWith = scratchFolders(onTestFinished);
export const library = diskLibrary(SHIPPED);
export const QUESTIONS = shippedQuestions(library);
const shippedStart = whammy.create({ mode: 'manual', library });

/** A show on a fake clock and a fixed seed, played by keys as an operator would. */
export class Rehearsal {
  time = 0;
  cues: Cue[] = [];
  /** What was asked of the program round the game, as `[method, ...arguments]`. */
  requests: unknown[][] = [];
  desk: Desk;
  world;
  banks = new Map();

  constructor(seed = 1, data = newShowData(anyGame(whammy), shippedStart)) {
    this.world = {
      now: () => this.time,
      date: () => this.time,
      random: seededRandom(seed),
      questions: passingPool((bank) => this.banks.get(bank?.id) ?? QUESTIONS),
    };
    const recording = (known) =>
      new Proxy(known, {
        get: (_, name) => known[name] ?? ((...args) => this.requests.push([name, ...args])),
      });
    const settings = {
      soundOn: true,
      value: DEFAULT_SETTINGS,
      update: (changes) => (settings.value = { ...settings.value, ...changes }),
    };
    const shell = recording({ settings: recording(settings), outputs: recording({ isOpen: () => true }) });
    this.desk = new Desk(new Show(data, this.world), shell);
  }

  /** With this board for both rounds, and these prizes. */
  static on(
    squares: Parameters<typeof boardText>[0],
    prizes = 'KAYAK,1200\nSOFA,800\nPIANO,2500\nCLOCK,90\nLAMP,60',
    seed = 1,
  ) {
    const folder = folderWith({ 'board.dat': boardText(squares).repeat(2), 'prizes.dat': prizes });
    return new Rehearsal(seed).load(path.join(folder, 'board.dat')).load(path.join(folder, 'prizes.dat'));
  }

  get state() {
    return this.desk.show.state as WhammyState;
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

  get sounds() {
    return this.cues.flatMap((cue) => (cue.type === 'sound' ? cue.name : []));
  }

  get effects() {
    return this.cues.flatMap((cue) => (cue.type === 'effect' ? cue.effect : []));
  }

  player(number: number) {
    return this.view.players[number - 1]!;
  }

  captions(square: number) {
    return this.view.squares[square - 1]!.slides.map(({ caption }) => caption);
  }

  /** Presses keys, written with spaces between them. Each must be accepted. `cues` are then the last key's. */
  keys(keys: string) {
    for (const key of keys.split(' ')) this.#accept(key, this.desk.press(parseKey(key)!));
    return this;
  }

  /** Types a line into the open prompt, and presses Enter. */
  enter(text: string) {
    for (const letter of text) this.desk.press(parseKey(letter)!);
    return this.keys('Enter');
  }

  run(id: string, args?) {
    return this.#accept(id, this.desk.run({ id, args }));
  }

  load(file: string, options = {}) {
    const { call, reports, banks = [] } = whammy.loadFile(file, library, options);
    if (!call) throw new Error(JSON.stringify(reports));
    for (const { id, questions } of banks) this.banks.set(id, questions);
    return this.run(call.id, call.args);
  }

  /** Presses a key that must be refused and change nothing, and gives the reason. */
  refusal(key: string) {
    const before = this.state;
    const outcome = this.desk.press(parseKey(key)!);
    if (outcome.ok || this.state !== before) throw new Error(`${key} was not refused.`);
    return outcome.error;
  }

  pointAt(square: number) {
    return this.keys(keysTo(square));
  }

  setScores(...scores: number[]) {
    scores.forEach((amount, index) => this.run('score.set', { player: index + 1, amount }));
    return this;
  }

  /** Lets time pass, doing whatever falls due. */
  wait(ms: number, afterTick = () => {}) {
    const end = this.time + ms;
    for (let due = this.desk.nextDue; due !== undefined && due <= end; due = this.desk.nextDue) {
      this.time = Math.max(this.time, due);
      this.desk.tick();
      afterTick();
    }
    this.time = end;
    this.cues = this.desk.takeCues().cues;
    return this;
  }

  #accept(what: string, outcome: Outcome) {
    if (!outcome.ok) throw new Error(`${what} was refused: ${outcome.error}`);
    this.cues = this.desk.takeCues().cues;
    return this;
  }
}
