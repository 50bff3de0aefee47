import { observer } from 'mobx-react-lite';
import type { LoadOptions } from '@shared/formats/files';
import { SLIDE_COUNT } from '@shared/games/whammy/rules/ring';
import { readCaption } from '@shared/games/whammy/rules/slides';
import type { PreviewView } from '@shared/protocol/preview';
import styles from '../../../console/panels/panels.module.css';

/** A file with one board can be for either round. */
export const RoundChoice = observer(function RoundChoice({
  preview: { kind, count, options, rows },
  reread,
}: {
  preview: PreviewView;
  reread: (changes: LoadOptions) => void;
}) {
  if (
    kind !== 'board' ||
    count !== SLIDE_COUNT ||
    rows.every(([caption = '']) => readCaption(caption).kind === 'spins')
  )
    return null;
  return (
    <label className={styles.row}>
      For
      <select value={options.round ?? 1} onChange={(event) => reread({ round: Number(event.target.value) })}>
        <option value={1}>round 1</option>
        <option value={3}>round 3</option>
      </select>
    </label>
  );
});
