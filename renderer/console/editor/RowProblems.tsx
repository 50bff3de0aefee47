import { observer } from 'mobx-react-lite';
import shared from '../panels/panels.module.css';
import type { Draft } from './draft';
import styles from './editor.module.css';

const MOST_SHOWN = 100;

/** What is wrong with the rows. Clicking one goes to its row. */
export const RowProblems = observer(function RowProblems({
  draft,
  nameOf,
  goTo,
}: {
  draft: Draft;
  nameOf: (row: number) => string;
  goTo: (row: number) => void;
}) {
  if (draft.problems.length === 0) return null;
  return (
    <ul className={styles.problems} aria-label="Problems">
      {draft.problems.slice(0, MOST_SHOWN).map(({ row, message }, index) => (
        <li key={index} className={shared.warning}>
          {row !== null && (
            <button type="button" onClick={() => goTo(row)}>
              {nameOf(row)}
            </button>
          )}{' '}
          {message}
        </li>
      ))}
    </ul>
  );
});
