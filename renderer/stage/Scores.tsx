import { observer } from 'mobx-react-lite';
import { store } from '../link/store';
import { classes, vars } from './classes';
import { ComputerTag } from './ComputerTag';
import { Confetti } from './Confetti';
import { Counter } from './Counter';
import { FitText } from './FitText';
import { scoreFormat, seatColor } from './podiums';
import styles from './Scores.module.css';
import { Backdrop } from './Stage';
import { common } from '@shared/kit/common-words';

const WIDEST = 560;

/** The scoreboard of a game whose players have a name, a score and little more. It takes one to six. */
export const Scores = observer(function Scores({ title, caption }: { title: string; caption: string }) {
  const { podiums } = store.audience;
  const isWon = podiums.some(({ wins }) => wins);
  const twoRows = podiums.length > 3;
  const scale = twoRows ? 0.62 : 1;
  const width = podiums.length === 1 ? 900 : WIDEST;
  return (
    <div data-screen="scoreboard">
      <Backdrop className={styles.set} />
      {isWon && <Confetti />}
      <header className={styles.header}>
        <div className={styles.plate}>
          <FitText text={store.audience.presentation.title} width={400} height={48} />
        </div>
        <FitText text={title} width={800} height={110} ink="title" />
        <div className={styles.caption}>
          <FitText text={caption} width={400} height={48} />
        </div>
      </header>
      <div
        className={classes(styles.podiums, twoRows && styles.twoRows)}
        style={{
          gridTemplateColumns: `repeat(${podiums.length === 4 ? 2 : Math.min(3, podiums.length)}, ${width}px)`,
        }}
      >
        {podiums.map(({ name, score, note, active, wins }, index) => (
          <section
            key={index}
            className={classes(
              styles.podium,
              (active || wins) && styles.lit,
              isWon && !wins && styles.beaten,
            )}
            style={vars({ seat: seatColor(index + 1) })}
            data-podium={index + 1}
          >
            <div className={styles.lamp} role="img" aria-label={active ? 'Their turn' : 'Waiting'} />
            <h2>
              <FitText text={name} width={width - 80} height={130 * scale} largest={100} mostLines={2} />
              <ComputerTag player={index + 1} />
            </h2>
            <div className={styles.window} data-score>
              <Counter
                value={score}
                format={scoreFormat()}
                width={width - 110}
                height={190 * scale}
                ink="gold"
              />
            </div>
            <div className={styles.note}>
              {(wins || note) && (
                <FitText
                  text={wins ? common('winner') : note}
                  width={width - 90}
                  height={130 * scale}
                  largest={wins ? 120 : 62}
                  mostLines={2}
                  ink={wins ? 'gold' : 'light'}
                />
              )}
            </div>
          </section>
        ))}
      </div>
    </div>
  );
});
