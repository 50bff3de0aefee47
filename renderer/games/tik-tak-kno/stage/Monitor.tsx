import { say } from '@shared/games/tik-tak-kno/words';
import { observer } from 'mobx-react-lite';
import { FitText } from '../../../stage/FitText';
import { recordsIn, RecordTable } from '../../../stage/Records';
import { Backdrop } from '../../../stage/Stage';
import { game } from '../view';
import { Clock } from './Clock';
import { SmallGrid } from './Grid';
import { Worth } from './QuestionCard';
import styles from './Set.module.css';

/** The clock and the grid, and after a game the records. */
export const Monitor = observer(function Monitor() {
  const { situation, mode, recordTable, question, verdict } = game();
  const records = situation === 'over' ? recordsIn(recordTable) : [];
  return (
    <div data-screen="monitor">
      <Backdrop className={styles.set} />
      {records.length > 0 ? (
        <RecordTable
          table={recordTable}
          title={say(mode === 'master' ? 'masterRecords' : 'twoPlayerRecords').toUpperCase()}
        />
      ) : (
        <div className={styles.monitor}>
          {question || verdict ? (
            <Worth width={1200} height={130} />
          ) : (
            <FitText text={say('title')} width={1200} height={130} ink="title" />
          )}
          <div>
            <SmallGrid cell={212} />
            <Clock size={730} />
          </div>
          <FitText text={game().caption.toUpperCase()} width={1700} height={96} />
        </div>
      )}
    </div>
  );
});
