import { observer } from 'mobx-react-lite';
import { RECORD_TABLES, VERSUS_TABLE } from '@shared/games/dont-go-to-jail/options';
import { range } from '@shared/lists';
import { store } from '../../../link/store';
import { Ranking } from '../../../stage/Ranking';
import styles from './Board.module.css';

const ROWS = 5;

export const Records = observer(function Records({ table }: { table: string }) {
  const kept = store.audience.presentation.records[table] ?? [];
  const entries = range(2 * ROWS).map((index) => {
    const { name = '—', text = '', fresh = false } = kept.at(index) ?? {};
    return { place: index + 1, name, text, marked: fresh };
  });
  const title = table === VERSUS_TABLE ? 'FASTEST RACES' : `BEST OF ${table.toUpperCase()}`;
  return (
    <div data-records={table}>
      <Ranking title={title} entries={entries} rows={ROWS} />
      <ol className={styles.tabs}>
        {RECORD_TABLES.map((each) => (
          <li key={each} aria-current={each === table}>
            {each.split(' ')[0]}
          </li>
        ))}
      </ol>
    </div>
  );
});
