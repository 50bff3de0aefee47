import { autorun } from 'mobx';
import { served } from '../../link/served';
import { store } from '../../link/store';
import { followClip, noteFailure, release } from '../question/clip';
import type { Mixer } from './mixer';

/** Plays the sound of a question's clip through the mixer. The screens show its picture, and are silent. */
export function playClips(mixer: Mixer): void {
  const player = new Audio();
  player.crossOrigin = 'anonymous';
  mixer.add(player);
  let stop: (() => void) | undefined;
  let loaded: string | undefined;
  player.addEventListener('error', () => loaded && noteFailure(loaded));
  autorun(() => {
    const { media } = store.audience.presentation;
    const clip = media && media.kind !== 'picture' ? { ...media } : undefined;
    stop?.();
    if (clip?.url !== loaded) {
      loaded = clip?.url;
      if (clip) player.src = served(clip.url);
      else release(player);
    }
    stop = clip && followClip(player, clip);
  });
}
