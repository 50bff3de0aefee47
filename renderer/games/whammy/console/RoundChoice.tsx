import type { LoadOptions } from '@shared/formats/files';
import { SLIDE_COUNT } from '@shared/games/whammy/rules/ring';
import { HIGH_BOARD, LOW_BOARD } from '@shared/games/whammy/rules/rounds';
import { readCaption } from '@shared/games/whammy/rules/slides';
import type { PreviewView } from '@shared/protocol/preview';
import { observer } from 'mobx-react-lite';
import styles from '../../../console/panels/panels.module.css';
import { boardName } from './board-name';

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
        {([LOW_BOARD, HIGH_BOARD] as const).map((board) => (
          <option key={board} value={board}>
            {boardName(board)}
          </option>
        ))}
      </select>
    </label>
  );
});
