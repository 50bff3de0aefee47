import { observer } from 'mobx-react-lite';
import { RECORD_TABLES, VERSUS_TABLE } from '@shared/games/dont-go-to-jail/rules/options';
import { RecordTable } from '../../../stage/Records';
import styles from './Board.module.css';

export const Records = observer(function Records({ table }: { table: string }) {
  const title = table === VERSUS_TABLE ? 'FASTEST RACES' : `BEST OF ${table.toUpperCase()}`;
  return (
    <div data-records={table}>
      <RecordTable table={table} title={title} />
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
