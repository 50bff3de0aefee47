import { observer } from 'mobx-react-lite';
import { common } from '@shared/kit/common-words';
import { formatMoney, formatNumber } from '@shared/kit/money';
import type { SeasonRecord } from '@shared/protocol/tables';
import { FitText } from './FitText';
import styles from './SeasonRecords.module.css';

export const SeasonRecords = observer(function SeasonRecords({ records }: { records: SeasonRecord[] }) {
  return (
    <div className={styles.records}>
      <FitText text={common('seasonRecords')} width={1600} height={120} ink="title" />
      <div>
        {records.map(({ title, name, figure, isMoney }) => (
          <section key={title}>
            <header>
              <FitText text={title} width={500} height={130} largest={64} mostLines={2} />
            </header>{' '}
            <FitText
              text={isMoney ? formatMoney(figure) : formatNumber(figure)}
              width={500}
              height={240}
              ink="gold"
            />{' '}
            <FitText text={name} width={500} height={180} largest={100} mostLines={2} />
          </section>
        ))}
      </div>
    </div>
  );
});
