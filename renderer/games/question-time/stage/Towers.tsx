import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { MOST_BARS, STARS_TO_WIN } from '@shared/games/question-time/rules/numbers';
import { say } from '@shared/games/question-time/words';
import { store } from '../../../link/store';
import { FitText } from '../../../stage/FitText';
import { classes, vars } from '../../../stage/classes';
import { useEntrance } from '../../../stage/hooks';
import { quiz } from '../view';
import { Star } from './Emblem';
import styles from './Towers.module.css';

const SHAFT_HEIGHT = 640;
/** Steps that are shorter than this have no room for a legible number. */
const NUMBERED_STEP = 32;

function WonStar() {
  return (
    <div className={classes(useEntrance() && styles.arriving)}>
      <Star />
    </div>
  );
}

function Heading({ label, count, of }: { label: string; count: number; of: number }) {
  return (
    <header>
      <FitText text={label} width={200} height={40} />{' '}
      <div>
        <FitText text={String(count)} width={120} height={88} ink="gold" />{' '}
        <FitText text={`/ ${of}`} width={90} height={40} />
      </div>
    </header>
  );
}

export const StarTower = observer(function StarTower() {
  const { stars } = quiz();
  return (
    <section className={classes(styles.tower, styles.left)} data-stars={stars}>
      <Heading label={say('stars')} count={stars} of={STARS_TO_WIN} />
      <div className={styles.stars}>
        {range(STARS_TO_WIN).map((index) => (
          <div key={index} className={classes(index < stars && styles.won)}>
            {index < stars ? <WonStar /> : <Star lit={false} />}
          </div>
        ))}
      </div>
    </section>
  );
});

export const ArrowTower = observer(function ArrowTower() {
  const { arrow, bars, options } = quiz();
  const top = options.arrowTop;
  const step = SHAFT_HEIGHT / top;
  return (
    <section className={classes(styles.tower, styles.right)} data-arrow={arrow} data-bars={bars}>
      <Heading label={say('arrow')} count={arrow} of={top} />
      <div className={styles.gauge} style={{ height: SHAFT_HEIGHT }}>
        <ol style={{ fontSize: Math.min(34, step * 0.75) }}>
          {range(top).map((index) => (
            <li
              key={index}
              className={classes(index < arrow && styles.reached)}
              style={vars({ hue: 56 - (62 * index) / (top - 1) })}
            >
              {index + 1 === top ? (
                <FitText text={say('out')} width={92} height={Math.max(24, Math.min(34, step))} ink="plain" />
              ) : (
                step >= NUMBERED_STEP && index + 1
              )}
            </li>
          ))}
        </ol>
        <div className={styles.shaft}>
          <svg
            viewBox="0 0 120 720"
            className={classes(store.lively && styles.moving)}
            style={{ transform: `translateY(${Math.max(0, top - arrow) * step}px)` }}
            aria-hidden
          >
            <path
              d="M60 4 116 72H86V730H34V72H4Z"
              fill="#e3123c"
              stroke="#fff"
              strokeWidth={6}
              strokeLinejoin="round"
            />
            <path d="M60 9V730H37V69H11Z" fill="#ff5a5a" />
          </svg>
        </div>
      </div>
      <div className={styles.bars} role="img" aria-label={`${bars} of ${MOST_BARS} bars`}>
        {range(MOST_BARS).map((index) => (
          <i key={index} className={classes(index < bars && styles.barred)} />
        ))}
      </div>
      <FitText
        text={say(bars === MOST_BARS ? 'nextMiss' : 'bars')}
        width={224}
        height={34}
        ink={bars === MOST_BARS ? 'gold' : 'light'}
      />
    </section>
  );
});
