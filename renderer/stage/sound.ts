import { reaction } from 'mobx';
import { SOUND_NAMES, type SoundName } from '@shared/show/sounds';
import { store } from '../link/store';

const FADE_SECONDS = 0.012;

/** Plays the show's cues in this window, from buffers decoded ahead of time. */
export function startSound(): void {
  const context = new AudioContext({ latencyHint: 'interactive' });
  const master = new GainNode(context);
  master.connect(context.destination);
  const buffers = new Map<SoundName, AudioBuffer>();
  for (const name of SOUND_NAMES) {
    void fetch(`/sounds/${name}.wav`).then(async (response) =>
      buffers.set(name, await context.decodeAudioData(await response.arrayBuffer())),
    );
  }

  const play = (name: SoundName, loop = false): AudioBufferSourceNode => {
    const source = new AudioBufferSourceNode(context, { buffer: buffers.get(name), loop });
    source.connect(master);
    source.start();
    return source;
  };

  store.onSound = play;
  let music: AudioBufferSourceNode | undefined;
  reaction(
    () => store.audience.music,
    (name) => {
      music?.stop();
      music = name ? play(name, true) : undefined;
    },
  );
  reaction(
    () => store.host.soundOn,
    (on) => master.gain.setTargetAtTime(on ? 1 : 0, context.currentTime, FADE_SECONDS),
    { fireImmediately: true },
  );
}
