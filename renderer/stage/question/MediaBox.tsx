import { observer } from 'mobx-react-lite';
import { useEffect, useRef, useState } from 'react';
import type { MediaView } from '@shared/protocol/presentation';
import { served } from '../../link/served';
import { store } from '../../link/store';
import { useBeats } from '../hooks';
import { failedMedia, followClip, noteFailure, release } from './clip';
import styles from './MediaBox.module.css';
import type { Rectangle } from './layout';
import { mainTime } from '../../link/main-time';

const BARS = [0.35, 0.6, 0.9, 0.5, 1, 0.7, 0.4, 0.8, 0.55, 0.95, 0.45];
const BEAT_MS = 180;

function Video({ kind, url, at, since, end }: MediaView) {
  const player = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    const video = player.current as HTMLVideoElement;
    video.src = served(url);
    return () => release(video);
  }, [url]);
  useEffect(
    () => followClip(player.current as HTMLVideoElement, { kind, url, at, since, end }),
    [kind, url, at, since, end],
  );
  return (
    <video
      ref={player}
      muted
      playsInline
      preload="auto"
      onError={() => noteFailure(url)}
      // A video whose sound alone can be played has no size.
      onLoadedMetadata={({ currentTarget }) => currentTarget.videoWidth === 0 && noteFailure(url)}
    />
  );
}

/** Dances for as long as the sound plays. */
const Sound = observer(function Sound({ url, at, since, end }: MediaView) {
  const [length, setLength] = useState(Infinity);
  useEffect(() => {
    const probe = Object.assign(new Audio(), { preload: 'metadata', src: served(url) });
    probe.addEventListener('loadedmetadata', () => setLength(probe.duration));
    return () => release(probe);
  }, [url]);
  const plays = since !== null && at + (mainTime() - since) / 1000 < Math.min(end ?? Infinity, length);
  const beat = useBeats(plays ? BEAT_MS : undefined);
  const calm = store.audience.presentation.reducedFlashing;
  return (
    <div className={styles.sound} role="img" aria-label="A sound">
      {BARS.map((_, bar) => (
        <i
          key={bar}
          style={{
            scale: `1 ${(BARS[(bar * (calm ? 1 : 1 + (beat % 4)) + (calm ? 0 : beat)) % BARS.length] ?? 1) * (plays ? 1 : 0.4)}`,
          }}
        />
      ))}
    </div>
  );
});

/** The open question's picture or clip, unless this page can't show it. */
export function shownMedia(): MediaView | null {
  const { media } = store.audience.presentation;
  return media && !failedMedia.has(media.url) ? media : null;
}

export const MediaBox = observer(function MediaBox({ media, box }: { media: MediaView; box: Rectangle }) {
  const { kind, url } = media;
  return (
    <div key={url} className={styles.media} style={box} data-media={kind}>
      {kind === 'picture' && <img src={served(url)} alt="" onError={() => noteFailure(url)} />}
      {kind === 'video' && <Video {...media} />}
      {kind === 'sound' && <Sound {...media} />}
    </div>
  );
});
