import { autorun, observable, runInAction } from 'mobx';
import { slotOf } from '@shared/formats/media';
import { served } from '../link/served';
import { store } from '../link/store';

const tried = observable.map<string, 'loading' | 'good' | 'broken'>();

/** Loads the user's pictures ahead of time. One is used only once it has decoded, so a broken one never shows. */
export function watchPictures(): void {
  autorun(() => {
    for (const { url } of Object.values(store.audience.presentation.pictures)) {
      if (tried.has(url)) continue;
      const mark = (state: 'loading' | 'good' | 'broken'): void =>
        void runInAction(() => tried.set(url, state));
      const image = new Image();
      image.src = served(url);
      mark('loading');
      image.decode().then(
        () => mark('good'),
        () => mark('broken'),
      );
    }
  });
}

/** The address of the user's picture for the first of these names that has one. */
export function ownPicture(...names: string[]): string | undefined {
  const { pictures } = store.audience.presentation;
  const found = names
    .map((name) => pictures[slotOf(name)]?.url)
    .find((url) => url !== undefined && tried.get(url) === 'good');
  return found && served(found);
}

export function pictureProblems(): string[] {
  return Object.values(store.audience.presentation.pictures)
    .filter(({ url }) => tried.get(url) === 'broken')
    .map(({ name }) => `${name} is missing or is not a picture, so ours is used.`);
}
