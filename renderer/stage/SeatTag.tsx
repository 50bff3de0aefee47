import { common } from '@shared/kit/common-words';
import { formatLikelihood, formatMoney } from '@shared/kit/money';
import { store } from '../link/store';
import { classes } from './classes';
import { FitText } from './FitText';
import styles from './SeatTag.module.css';

export function chanceOf(player: number): string | undefined {
  const chance = store.audience.presentation.chances?.[player - 1];
  return chance === undefined ? undefined : formatLikelihood(chance);
}

/** A returning champion's days and total. */
export function reignOf(player: number): string | undefined {
  const champion = store.audience.presentation.champions.find((each) => each.player === player);
  return champion && `★ ${common('champion', { days: champion.days })} · ${formatMoney(champion.total)}`;
}

/** A ribbon for a podium or a plate. */
export function SeatTag({
  text,
  width,
  height,
  className,
}: {
  text: string | undefined;
  width: number;
  height: number;
  className?: string;
}) {
  return (
    text && (
      <div className={classes(styles.tag, className)} data-seat-tag>
        <FitText text={text} width={width} height={height} ink="plain" />
      </div>
    )
  );
}
