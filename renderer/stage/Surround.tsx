import { observer } from 'mobx-react-lite';
import { inCrowd } from '@shared/kit/common-words';
import { formatNumber } from '@shared/kit/money';
import { showsGame } from '@shared/protocol/presentation';
import { screensOf } from '../games/screens';
import { store } from '../link/store';
import type { BoxSize } from './box-size';
import { classes, vars } from './classes';
import { Counter } from './Counter';
import { FitText } from './FitText';
import { Logo } from './Logo';
import { scoreFormat, seatColor } from './podiums';
import { QrCode } from './QrCode';
import styles from './Surround.module.css';

/** With less room than this, the set alone fills it. */
const LEAST = { width: 280, height: 560 };
const MOST = { width: 960, height: 1150 };
const STAGE = { width: 1920, height: 1080 };
const PADDING = 30;
const MOST_LEADERS = 6;

interface Line {
  name: string;
  score: number;
  color: string;
  isLit: boolean;
}

/** The players, or in a game that has none the crowd's leaders. */
function linesOnAir(): Line[] {
  const { podiums, presentation } = store.audience;
  if (!showsGame(presentation.onAir)) return [];
  if (podiums.length > 0)
    return podiums.flatMap(({ name, score, active, wins, hidden }, index) =>
      hidden ? [] : { name, score, color: seatColor(index + 1), isLit: active || wins },
    );
  const { teams = [], leaders = [] } = presentation.crowd ?? {};
  return (teams.length > 0 ? teams : leaders)
    .filter(({ points }) => points > 0)
    .slice(0, MOST_LEADERS)
    .map(({ name, points }) => ({ name, score: points, color: 'var(--pop-5)', isLit: false }));
}

function ScoreList({ lines, width, height }: BoxSize & { lines: Line[] }) {
  const row = Math.min(260, (height + 18) / lines.length - 18);
  const isStacked = width < 600;
  const part = isStacked
    ? { width: width - 44, height: row * 0.38 }
    : { width: width / 2 - 40, height: row * 0.62 };
  return lines.map(({ name, score, color, isLit }, index) => (
    <section
      key={index}
      className={classes(styles.line, isStacked && styles.stacked, isLit && styles.lit)}
      style={{ width, height: row, ...vars({ seat: color }) }}
    >
      <div>
        <FitText text={name} {...part} largest={110} mostLines={2} />
      </div>
      <div>
        <Counter
          value={score}
          format={store.audience.podiums.length > 0 ? scoreFormat() : formatNumber}
          {...part}
          ink="gold"
        />
      </div>
    </section>
  ));
}

const Brand = observer(function Brand({ size, showsCode }: { size: number; showsCode: boolean }) {
  const {
    game,
    presentation: { crowd },
  } = store.audience;
  const Mascot = screensOf(game)?.Mascot;
  if (!showsCode || !crowd?.open || !crowd.address) return <Logo size={size} mascot={Mascot && <Mascot />} />;
  return (
    <>
      <FitText text={inCrowd('playAlong')} width={size} height={size * 0.14} ink="title" />
      <QrCode text={crowd.address} size={Math.round(size * 0.8)} label={crowd.address} />
    </>
  );
});

/** The sides of a wide wall, or the top and the foot of a tall screen: the scores, and the crowd's code or the logo. */
export const Surround = observer(function Surround({
  room,
  hasScores,
}: {
  room: BoxSize;
  hasScores: boolean;
}) {
  const isWide = room.width >= LEAST.width;
  if (!isWide && room.height < LEAST.height) return null;
  const box = isWide
    ? { width: Math.min(MOST.width, room.width), height: STAGE.height }
    : { width: STAGE.width, height: Math.min(MOST.height, room.height) };
  const inside = { width: Math.min(1600, box.width - 2 * PADDING), height: box.height - 2 * PADDING };
  const size = Math.min(inside.width, inside.height);
  const lines = hasScores ? linesOnAir() : [];
  return (
    <>
      <aside
        className={styles.side}
        style={{ ...box, ...(isWide ? { right: '100%', top: 0 } : { top: '100%', left: 0 }) }}
        data-surround
      >
        {lines.length > 0 ? <ScoreList lines={lines} {...inside} /> : <Brand size={size} showsCode={false} />}
      </aside>
      <aside
        className={styles.side}
        style={{ ...box, ...(isWide ? { left: '100%', top: 0 } : { bottom: '100%', left: 0 }) }}
        data-surround
      >
        <Brand size={size} showsCode />
      </aside>
    </>
  );
});
