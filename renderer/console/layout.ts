import { observable, runInAction } from 'mobx';
import { labelChord, type Chord, type Layout } from '@shared/input/chords';

const layout = observable.box<Layout | undefined>(undefined, { deep: false });

/** Reads the labels of the user's keyboard layout, now and whenever the console gets the focus. */
export function watchLayout(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Layout> } };
  const read = (): void =>
    void keyboard?.getLayoutMap().then(
      (map) => runInAction(() => layout.set(map)),
      // If the layout can't be read, keys keep their US names.
      () => {},
    );
  addEventListener('focus', read);
  read();
}

export function layoutAsObject(): Record<string, string> {
  return Object.fromEntries(layout.get() ?? []);
}

export function keyLabel(chord: Chord): string {
  return labelChord(chord, layout.get());
}
