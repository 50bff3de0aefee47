import { observer } from 'mobx-react-lite';
import { Fragment } from 'react';
import type { Chord } from '@shared/input/chords';
import { keyLabel } from './layout';

export const Keys = observer(function Keys({ keys }: { keys: readonly Chord[] }) {
  return keys.map((chord, index) => (
    <Fragment key={chord}>
      {index > 0 && ' or '}
      <kbd>{keyLabel(chord)}</kbd>
    </Fragment>
  ));
});
