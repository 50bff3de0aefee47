import type { MediaView } from '@shared/protocol/presentation';
import { observable, runInAction } from 'mobx';
import { mainTime } from '../../link/main-time';

/** A smaller drift than this is not corrected, since the jump would be more noticeable. */
const MOST_DRIFT_S = 0.4;

/** Why a question's picture or clip failed in this page, by its address. */
export const failedMedia = observable.set<string>();

export function noteFailure(url: string): void {
  runInAction(() => failedMedia.add(url));
}

function positionOf({ at, since, end }: MediaView): number {
  return Math.min(end ?? Infinity, at + (since === null ? 0 : (mainTime() - since) / 1000));
}

/**
 * Keeps a player at main's position in the clip, so that every screen agrees. Returns a function that stops
 * following.
 */
export function followClip(player: HTMLMediaElement, clip: MediaView): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const follow = (): void => {
    const end = Math.min(clip.end ?? Infinity, player.duration);
    const position = Math.min(end, positionOf(clip));
    const runs = clip.since !== null && position < end;
    const isAtStart = player.currentTime === 0 && clip.at > 0;
    if (isAtStart || Math.abs(player.currentTime - position) > MOST_DRIFT_S) player.currentTime = position;
    if (!runs) return player.pause();
    // A browser refuses to play until the user has touched the page.
    player.play().catch(() => {});
    if (clip.end !== null)
      timer = setTimeout(
        () => {
          player.pause();
          if (end - player.currentTime > MOST_DRIFT_S) player.currentTime = end;
        },
        (end - player.currentTime) * 1000,
      );
  };
  if (player.readyState >= player.HAVE_METADATA) follow();
  else player.addEventListener('loadedmetadata', follow, { once: true });
  return () => {
    clearTimeout(timer);
    player.removeEventListener('loadedmetadata', follow);
  };
}

/** Releases a media player, which would go on downloading if it were only dropped. */
export function release(player: HTMLMediaElement): void {
  player.removeAttribute('src');
  player.load();
}
