import { autorun, observable, reaction, runInAction } from 'mobx';
import { store } from '../../link/store';
import { SoundBank } from './bank';
import { DeviceRouter } from './device';
import { Mixer } from './mixer';

const running = observable.box<{ bank: SoundBank; router: DeviceRouter } | undefined>(undefined, {
  deep: false,
});

/** Plays the show's cues in this window. */
export function startSound(): void {
  // The pack's own rate, so that the spin loop is never resampled across its join.
  const context = new AudioContext({ latencyHint: 'interactive', sampleRate: 44_100 });
  const mixer = new Mixer(context);
  const bank = new SoundBank(context, () => store.host.ownSounds);
  const router = new DeviceRouter(context, () => store.host.preferences.audioDevice);
  runInAction(() => running.set({ bank, router }));

  autorun(() => {
    const { soundOn, preferences } = store.host;
    mixer.setVolume('music', soundOn ? preferences.musicVolume : 0);
    mixer.setVolume('effects', soundOn ? preferences.effectsVolume : 0);
  });

  store.onSound = (name) => {
    const buffer = bank.buffers.get(name);
    if (buffer) mixer.play(name, buffer, false);
  };

  // The loop follows the view and not a cue, so that it comes back after a reload.
  let stopLoop: (() => void) | undefined;
  reaction(
    () => store.audience.music && bank.buffers.get(store.audience.music),
    (buffer) => {
      const { music } = store.audience;
      stopLoop?.();
      stopLoop = music && buffer ? mixer.play(music, buffer, true) : undefined;
    },
  );
}

export function deviceRouter(): DeviceRouter | undefined {
  return running.get()?.router;
}

export function soundProblems(): string[] {
  const { bank, router } = running.get() ?? {};
  return [router?.state.problem ?? [], ...(bank?.problems.values() ?? [])].flat();
}
