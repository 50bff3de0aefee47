import { useEffect, useState } from 'react';
import type { MediaToTry } from '@shared/protocol/views';
import { served } from '../../link/served';
import { release } from '../../stage/question/clip';
import { transfer } from '../transfer';

const USUAL = { picture: 'JPEG or PNG', sound: 'MP3', video: 'MP4 (H.264) or WebM' };

/** Returns a clip's length in seconds, or Infinity for a picture. Throws if this browser can't show the file. */
async function lengthOf({ kind, url }: MediaToTry): Promise<number> {
  if (kind === 'picture')
    return Object.assign(new Image(), { src: served(url) })
      .decode()
      .then(() => Infinity);
  const player = Object.assign(document.createElement('video'), {
    muted: true,
    preload: 'auto',
    src: served(url),
  });
  try {
    await new Promise((resolve, reject) => {
      player.addEventListener('loadeddata', resolve);
      player.addEventListener('error', reject);
    });
    if (kind === 'video' && player.videoWidth === 0) throw new Error('Only its sound plays.');
    return player.duration;
  } finally {
    release(player);
  }
}

async function problemWith(media: MediaToTry): Promise<string | undefined> {
  const { name, kind, url, start = 0 } = media;
  try {
    const length = await lengthOf(media);
    return start < length
      ? undefined
      : `${name} is to start at ${start} seconds, and is only ${Math.round(length)} long.`;
  } catch {
    const { format } = await transfer<{ format?: string }>(`format?${new URLSearchParams({ url })}`).catch(
      () => ({ format: undefined }),
    );
    return format
      ? `${name} is ${format}, which can't be ${kind === 'picture' ? 'shown' : 'played'} here, or is damaged. Save it as ${USUAL[kind]}.`
      : `${name} is missing, or is not a ${kind}.`;
  }
}

/** Tries each question's picture or clip in this page, one at a time. */
export function useMediaTrials(mediaFiles: readonly MediaToTry[]): { left: number; problems: string[] } {
  const [tried, setTried] = useState(new Map<string, string | undefined>());
  const untried = mediaFiles.filter(({ url }) => !tried.has(url));
  const [next] = untried;
  useEffect(() => {
    if (next)
      void problemWith(next).then((problem) => setTried((before) => new Map(before).set(next.url, problem)));
  }, [next]);
  return { left: untried.length, problems: mediaFiles.flatMap(({ url }) => tried.get(url) ?? []) };
}
