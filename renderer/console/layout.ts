import { observable, runInAction } from 'mobx';
import { labelChord, type Chord, type Layout } from '@shared/input/chords';

const layout = observable.box<Layout | undefined>(undefined, { deep: false });

/** Learns what is printed on the user's keys, again whenever the console comes to the front. */
export function watchLayout(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Layout> } };
  const read = (): void =>
    void keyboard?.getLayoutMap().then(
      (map) => runInAction(() => layout.set(map)),
      // Without it, keys keep their US names.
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
