import type { Preferences } from '@shared/protocol/preferences';
import { autorun, observable, reaction, runInAction } from 'mobx';
import { served } from '../../link/served';
import { store } from '../../link/store';
import { isVideo, ownClip } from '../own-media';
import { SoundBank } from './bank';
import { playClips } from './clips';
import { DeviceRouter } from './device';
import { Mixer } from './mixer';

const running = observable.box<{ bank: SoundBank; router: DeviceRouter | undefined } | undefined>(undefined, {
  deep: false,
});

/** Plays the show's cues in this page. Only the app's own console can choose a device. */
export function startSound(device?: () => Preferences['audioDevice']): void {
  // Use the built-in sounds' sample rate, so that the spin loop is never resampled across its join.
  const context = new AudioContext({ latencyHint: 'interactive', sampleRate: 44_100 });
  const mixer = new Mixer(context);
  const bank = new SoundBank(context);
  const router = device && new DeviceRouter(context, device);
  // A browser holds sound back until it is touched, and an iPad again after its lock screen.
  for (const sign of ['pointerup', 'keydown', 'visibilitychange'])
    addEventListener(sign, () => context.state !== 'running' && void context.resume(), { capture: true });
  runInAction(() => running.set({ bank, router }));

  autorun(() => {
    const { music, effects } = store.audience.presentation.volumes;
    const heard = store.view?.host?.preferences.soundHere ?? true;
    mixer.setVolume('music', heard && store.connected ? music : 0);
    mixer.setVolume('effects', heard ? effects : 0);
  });

  playClips(mixer);

  const videoIn = (slot: string | undefined): string | undefined => {
    const clip = ownClip(slot);
    return clip && isVideo(clip) ? served(clip.url) : undefined;
  };
  // A clip is heard for as long as it is seen.
  let stopClip: (() => void) | undefined;
  reaction(
    () => store.playing.findLast(({ clip }) => videoIn(clip)),
    (event) => {
      const url = videoIn(event?.clip);
      stopClip?.();
      stopClip = url === undefined ? undefined : mixer.play('clip', 'effects', url, false);
    },
  );
  store.onSound = ({ name, clip }) => {
    const sound = videoIn(clip) ? undefined : bank.take(name);
    if (sound && context.state === 'running')
      mixer.play(name, store.audience.presentation.channels[name] ?? 'effects', sound, false);
  };

  // The loop follows the view and not a cue, so that it comes back after a reload.
  let stopLoop: (() => void) | undefined;
  reaction(
    () => store.audience.music && bank.ready.get(store.audience.music),
    (isReady) => {
      const { music } = store.audience;
      const sound = music && isReady && bank.take(music);
      stopLoop?.();
      stopLoop = music && sound ? mixer.play(music, 'music', sound, true) : undefined;
    },
  );
}

export function deviceRouter(): DeviceRouter | undefined {
  return running.get()?.router;
}

export function soundProblems(): string[] {
  const { bank, router } = running.get() ?? {};
  const silenced = store.view?.host?.preferences.soundHere === false;
  return [
    silenced ? 'Sound plays only in browser sources. Presenter and OBS can bring it back here.' : [],
    router?.state.problem ?? [],
    ...(bank?.problems.values() ?? []),
  ].flat();
}
