import { observer } from 'mobx-react-lite';
import type { Standing } from '@shared/games/whammy/views';
import { formatMoney } from '@shared/money';
import { classes } from '../../../stage/classes';
import { FitText } from '../../../stage/FitText';
import { usePaging } from '../../../stage/hooks';
import { PageNumber } from '../PrizeList';
import styles from './Standings.module.css';

const ROWS = 6;

export const Standings = observer(function Standings({ standings }: { standings: Standing[] }) {
  const { shown, page, pages } = usePaging(standings, 2 * ROWS);
  return (
    <div className={styles.standings}>
      <FitText text="TOURNAMENT STANDINGS" width={1500} height={110} ink="gold" />
      <ol style={{ gridTemplateRows: `repeat(${ROWS}, 116px)` }}>
        {shown.map(({ place, name, score }, index) => (
          <li key={index} className={classes(place === 1 && styles.leader)}>
            <b>{place}</b>{' '}
            <FitText text={name} width={430} height={92} largest={66} mostLines={2} className={styles.name} />{' '}
            <FitText text={formatMoney(score)} width={280} height={72} ink="gold" />
          </li>
        ))}
      </ol>
      <PageNumber page={page} pages={pages} />
    </div>
  );
});
