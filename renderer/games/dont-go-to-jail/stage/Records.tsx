import { say } from '@shared/games/dont-go-to-jail/words';
import { observer } from 'mobx-react-lite';
import { RECORD_TABLES, VERSUS_TABLE } from '@shared/games/dont-go-to-jail/rules/options';
import { RecordTable } from '../../../stage/Records';
import styles from './Board.module.css';
import { FitText } from '../../../stage/FitText';

export const Records = observer(function Records({ table }: { table: string }) {
  const title = table === VERSUS_TABLE ? say('fastestRaces') : say('bestOf', { count: parseInt(table) });
  return (
    <div data-records={table}>
      <RecordTable table={table} title={title} />
      <ol className={styles.tabs}>
        {RECORD_TABLES.map((each) => (
          <li key={each} aria-current={each === table}>
            <FitText
              text={each === VERSUS_TABLE ? say('race') : String(parseInt(each))}
              width={124}
              height={56}
              ink="plain"
            />
          </li>
        ))}
      </ol>
    </div>
  );
});
