import { observer } from 'mobx-react-lite';
import { useEffect } from 'react';
import type { Cells } from '@shared/formats/sheet';
import { formatChance } from '@shared/games/whammy/rules/odds';
import { formatMoney, formatNumber } from '@shared/kit/money';
import type { Spread } from '@shared/engine/simulation';
import shared from '../../../../console/panels/panels.module.css';
import { store } from '../../../../link/store';
import { whammyHost } from '../../view';
import styles from './BoardEditor.module.css';

const money = (amount: number): string => formatMoney(Math.round(amount));
const whole = (count: number): string => formatNumber(Math.round(count));

const Chart = observer(function Chart({
  title,
  spread,
  label,
}: {
  title: string;
  spread: Spread;
  label: (value: number) => string;
}) {
  const { histogram, mean, high } = spread;
  const tallest = Math.max(...histogram.map(({ games }) => games));
  return (
    <figure className={styles.chart}>
      <figcaption>
        <b>{title}</b>
        <br />
        {label(mean)} on average; over {label(high)} in 1 of 20
      </figcaption>
      <div className={styles.bars}>
        {histogram.map(({ from, games }) => (
          <div
            key={from}
            title={`From ${label(from)}: ${formatNumber(games)} games`}
            style={{ height: `${(100 * games) / tallest}%` }}
          />
        ))}
      </div>
      <div className={styles.axis}>
        <span>{label(0)}</span>
        <span>{label(histogram.at(-1)?.from ?? 0)}+</span>
      </div>
    </figure>
  );
});

/** Plays whole games on these rows, and again whenever they change. */
export const Simulation = observer(function Simulation({ rows }: { rows: readonly Cells[] }) {
  useEffect(() => {
    void store.run('simulation.start', { rows });
    return () => void store.run('simulation.stop');
  }, [rows]);
  const { simulation } = store.host;
  if (!simulation) return null;
  const { done, games, problem, spreads } = simulation;
  const { winnerTotal, payout, spins, bankWon, carWon } = spreads ?? {};
  if (problem) return <p className={shared.warning}>{problem}</p>;
  if (!winnerTotal || !payout || !spins || !bankWon || !carWon)
    return (
      <label className={shared.list}>
        Playing game {formatNumber(done)} of {formatNumber(games)}…<progress value={done} max={games} />
      </label>
    );
  const prizes = whammyHost().prizeFiles;
  return (
    <div className={shared.list} data-simulated>
      <span>
        A game costs <b>{money(payout.mean)}</b> on average. The Big Bank is won in{' '}
        <b>{formatChance(bankWon.mean)}</b> of games, and the car goes home in{' '}
        <b>{formatChance(carWon.mean)}</b>.
      </span>
      <div className={styles.pair}>
        <Chart title="The winner's total" spread={winnerTotal} label={money} />
        <Chart title="Spins in a game" spread={spins} label={whole} />
      </div>
      <span className={shared.soft}>
        {formatNumber(done)} games between computers, with this show's options, {prizes[1]} and {prizes[3]}.
      </span>
    </div>
  );
});
