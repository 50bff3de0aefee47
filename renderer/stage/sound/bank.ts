import { autorun, observable, runInAction } from 'mobx';
import { served } from '../../link/served';
import { store } from '../../link/store';
import { release } from '../question/clip';
import { takesOf, type MediaFile } from '@shared/formats/media';
import { ShuffleBag } from '@shared/random';

/** A decoded sound, or the address of one that is streamed. */
export type Playable = AudioBuffer | string;

function canStream(url: string): Promise<boolean> {
  const probe = Object.assign(new Audio(), { preload: 'metadata', src: url });
  return new Promise<boolean>((resolve) => {
    probe.addEventListener('loadedmetadata', () => resolve(true));
    probe.addEventListener('error', () => resolve(false));
  }).finally(() => release(probe));
}

/** The running game's cues, made ready ahead of time: the user's own where it plays, and otherwise ours. */
export class SoundBank {
  readonly ready = observable.map<string, Playable>({}, { deep: false });
  readonly problems = observable.map<string, string>();
  readonly #context: BaseAudioContext;
  readonly #bags = new Map<string, ShuffleBag<string>>();
  readonly #wanted = new Map<string, string>();
  /** Sounds are decoded one at a time, since the memory for decoding many at once is never given back. */
  #decoding: Promise<unknown> = Promise.resolve();

  constructor(context: BaseAudioContext) {
    this.#context = context;
    autorun(() => {
      const { channels, streamed, sounds } = store.audience.presentation;
      const cues = new Map(
        Object.keys(channels).flatMap((cue) =>
          [cue, ...takesOf(cue, sounds)].map((slot) => [slot, cue] as const),
        ),
      );
      for (const slot of this.#wanted.keys()) if (!cues.has(slot)) this.#forget(slot);
      for (const [slot, cue] of cues) void this.#load(slot, cue, sounds[slot], streamed.includes(cue));
    });
  }

  /** One of the host's sounds for a cue, shuffled, or else ours. */
  take(cue: string): Playable | undefined {
    const bag = this.#bags.get(cue) ?? new ShuffleBag<string>();
    this.#bags.set(cue, bag);
    const slot = bag.draw(takesOf(cue, store.audience.presentation.sounds), (count) =>
      Math.floor(Math.random() * count),
    );
    return this.ready.get(slot ?? cue) ?? this.ready.get(cue);
  }

  #forget(name: string): void {
    this.#wanted.delete(name);
    runInAction(() => {
      this.ready.delete(name);
      this.problems.delete(name);
    });
  }

  async #load(name: string, cue: string, own: MediaFile | undefined, isStreamed: boolean): Promise<void> {
    const ours = `/sounds/${cue}.wav`;
    const url = own?.url ?? ours;
    if (this.#wanted.get(name) === url) return;
    this.#wanted.set(name, url);
    const first = await this.#prepare(served(url), isStreamed);
    const sound = first ?? (own && (await this.#prepare(served(ours), isStreamed)));
    // The file may have been replaced again meanwhile.
    if (this.#wanted.get(name) !== url) return;
    runInAction(() => {
      if (sound) this.ready.set(name, sound);
      if (first) this.problems.delete(name);
      else
        this.problems.set(
          name,
          own
            ? `${own.name} is missing or can't be played, so ours is used.`
            : `Our sound ${name}.wav is missing.`,
        );
    });
  }

  async #prepare(url: string, isStreamed: boolean): Promise<Playable | undefined> {
    if (isStreamed) return (await canStream(url)) ? url : undefined;
    const decoded = this.#decoding
      .then(async () => this.#context.decodeAudioData(await (await fetch(url)).arrayBuffer()))
      .catch(() => undefined);
    this.#decoding = decoded;
    return decoded;
  }
}
