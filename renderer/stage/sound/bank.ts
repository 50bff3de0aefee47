import { autorun, observable, runInAction } from 'mobx';
import type { MediaFile, MediaFiles } from '@shared/formats/media';
import { served } from '../../link/served';

/** Every cue, decoded ahead of time: the user's own where it plays, and otherwise ours. */
export class SoundBank {
  readonly buffers = observable.map<string, AudioBuffer>({}, { deep: false });
  readonly problems = observable.map<string, string>();
  readonly #context: BaseAudioContext;
  readonly #wanted = new Map<string, string>();

  constructor(context: BaseAudioContext, names: () => string[], ownSounds: () => MediaFiles) {
    this.#context = context;
    autorun(() => {
      for (const name of names()) void this.#load(name, ownSounds()[name]);
    });
  }

  async #load(name: string, own: MediaFile | undefined): Promise<void> {
    const ours = `/sounds/${name}.wav`;
    const url = own?.url ?? ours;
    if (this.#wanted.get(name) === url) return;
    this.#wanted.set(name, url);

    const first = await this.#decode(url);
    const buffer = first ?? (own && (await this.#decode(ours)));
    // The file may have been replaced again meanwhile.
    if (this.#wanted.get(name) !== url) return;
    runInAction(() => {
      if (buffer) this.buffers.set(name, buffer);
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

  async #decode(url: string): Promise<AudioBuffer | undefined> {
    try {
      return await this.#context.decodeAudioData(await (await fetch(served(url))).arrayBuffer());
    } catch {
      return undefined;
    }
  }
}
