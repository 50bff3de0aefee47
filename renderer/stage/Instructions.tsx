import { FitText } from './FitText';
import styles from './Instructions.module.css';

/** How to play, over a game's stage: three to six short points. */
export function Instructions({ title, points }: { title: string; points: readonly string[] }) {
  return (
    <section className={styles.card} data-instructions>
      <FitText text={title} width={1400} height={110} ink="gold" />
      <ol>
        {points.map((point, index) => (
          <li key={point}>
            <b>{index + 1}</b>{' '}
            <FitText
              text={point}
              width={1400}
              height={720 / points.length - 14}
              largest={46}
              mostLines={3}
              lineHeight={1.15}
              face="text"
              ink="plain"
              className={styles.point}
            />
          </li>
        ))}
      </ol>
    </section>
  );
}
