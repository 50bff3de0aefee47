import { common } from '@shared/kit/common-words';
import { formatMoney, formatNumber } from '@shared/kit/money';
import type { SeasonOnAir } from '@shared/protocol/season';
import { observer } from 'mobx-react-lite';
import { FitText } from './FitText';
import { Ranking } from './Ranking';
import styles from './SeasonScreen.module.css';

export const SeasonScreen = observer(function SeasonScreen({ season }: { season: SeasonOnAir }) {
  if ('table' in season) {
    const entries = season.table.map(({ place, name, wins, total }) => ({
      place,
      name,
      text: [common('winCount', { count: wins }), ...(total > 0 ? [formatMoney(total)] : [])],
    }));
    return <Ranking title={season.name || common('season')} entries={entries} />;
  }
  return (
    <div className={styles.records}>
      <FitText text={common('seasonRecords')} width={1600} height={120} ink="title" />
      <div>
        {season.records.map(({ title, name, figure, isMoney }) => (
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
