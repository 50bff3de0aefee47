import { autorun, observable, runInAction } from 'mobx';
import { type MediaFile, slotOf } from '@shared/formats/media';
import { served } from '../link/served';
import { store } from '../link/store';
import { brokenFonts } from './fonts';
import { release } from './question/clip';

/** Decoded, a larger picture would take over 160 MB in every window. */
const MOST_MEGAPIXELS = 40;

/** By address: `loading`, `good`, or what is wrong with the file. */
const tried = observable.map<string, string>();

export const isVideo = ({ name }: MediaFile): boolean => /\.(webm|mp4)$/i.test(name);

function settled(element: HTMLElement, good: string): Promise<boolean> {
  return new Promise((resolve) => {
    element.addEventListener(good, () => resolve(true));
    element.addEventListener('error', () => resolve(false));
  });
}

async function tryPicture(url: string): Promise<string> {
  const image = Object.assign(new Image(), { src: url });
  if (!(await settled(image, 'load'))) return 'is missing or is not a picture';
  const megapixels = (image.naturalWidth * image.naturalHeight) / 1e6;
  if (megapixels > MOST_MEGAPIXELS)
    return `has ${Math.round(megapixels)} megapixels, and the limit is ${MOST_MEGAPIXELS}`;
  return image.decode().then(
    () => 'good',
    () => 'is damaged',
  );
}

async function tryVideo(url: string): Promise<string> {
  const video = Object.assign(document.createElement('video'), { muted: true, preload: 'auto', src: url });
  const loads = await settled(video, 'loadeddata');
  const hasPicture = video.videoWidth > 0;
  release(video);
  if (!loads) return 'is damaged, or is not a video that can be played here (use WebM, or MP4 with H.264)';
  return hasPicture ? 'good' : 'has no picture that can be played here (use WebM, or MP4 with H.264)';
}

function ownFiles(): MediaFile[] {
  const { pictures, clips } = store.audience.presentation;
  return [...Object.values(pictures), ...Object.values(clips)];
}

/** Tries the host's pictures and clips ahead of time, one after another. Only those that work are ever shown. */
export function watchOwnMedia(): void {
  let queue = Promise.resolve();
  autorun(() => {
    for (const { name, url } of ownFiles().filter((file) => !tried.has(file.url))) {
      const mark = (state: string): void => void runInAction(() => tried.set(url, state));
      const trial = isVideo({ name, url }) ? tryVideo : tryPicture;
      mark('loading');
      queue = queue.then(() => trial(served(url))).then(mark);
    }
  });
}

const ifGood = (file: MediaFile | undefined): MediaFile | undefined =>
  file && tried.get(file.url) === 'good' ? file : undefined;

/** The address of the host's picture for the first of these names that has one. */
export function ownPicture(...names: string[]): string | undefined {
  const { pictures } = store.audience.presentation;
  const found = names.map((name) => ifGood(pictures[slotOf(name)])).find(Boolean);
  return found && served(found.url);
}

export function ownClip(slot: string | undefined): MediaFile | undefined {
  return slot === undefined ? undefined : ifGood(store.audience.presentation.clips[slot]);
}

export function ownMediaProblems(): string[] {
  const fonts = Object.values(store.audience.presentation.fonts).filter(({ url }) => brokenFonts.has(url));
  return [
    ...ownFiles().flatMap(({ name, url }) => {
      const state = tried.get(url) ?? 'loading';
      return state === 'good' || state === 'loading' ? [] : `${name} ${state}, so ours is used.`;
    }),
    ...fonts.map(({ name }) => `${name} is damaged or is not a font, so ours is used.`),
  ];
}
