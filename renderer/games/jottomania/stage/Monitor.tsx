import { say } from '@shared/games/jottomania/words';
import { observer } from 'mobx-react-lite';
import { MODE_TITLES } from '@shared/games/jottomania/rules/constants';
import { formatMoney } from '@shared/kit/money';
import { store } from '../../../link/store';
import { classes } from '../../../stage/classes';
import { FitText } from '../../../stage/FitText';
import { RecordTable } from '../../../stage/Records';
import { Backdrop } from '../../../stage/Stage';
import { Alphabet } from './Alphabet';
import styles from './Monitor.module.css';
import { Studio } from './Studio';
import studio from './Studio.module.css';
import { formatClock, guessesLeftText, jotto, titleText } from '../view';

const Readouts = observer(function Readouts() {
  const { clock, value, stage, news, call } = jotto();
  const figure = clock
    ? formatClock(clock.seconds)
    : value === null
      ? stage.toUpperCase()
      : formatMoney(value);
  return (
    <>
      <div className={classes(studio.panel, styles.figure)}>
        <FitText text={figure} width={560} height={200} mostLines={2} ink="gold" />
      </div>
      <div className={classes(studio.panel, styles.news)}>
        <FitText text={news || guessesLeftText().toUpperCase()} width={1140} height={100} ink="gold" />
        <FitText text={call} width={1140} height={80} />
      </div>
    </>
  );
});

/** The alphabet, large, for the players. After a game it gives way to the records. */
export const Monitor = observer(function Monitor() {
  const { phase, mode } = jotto();
  const records = phase === 'over' ? store.audience.presentation.records[MODE_TITLES[mode]] : undefined;
  return (
    <Studio screen="monitor">
      <Backdrop className={studio.set} />
      {records ? (
        <RecordTable table={MODE_TITLES[mode]} title={say('best', { title: titleText() })} />
      ) : (
        <>
          <Readouts />
          <Alphabet className={classes(studio.panel, styles.letters)} />
        </>
      )}
    </Studio>
  );
});
