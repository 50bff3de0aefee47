import { FitText } from '../../../stage/FitText';
import styles from './Wall.module.css';

/** Fills the wall with a word: the game's name, a wager or the final. */
export function Splash({ title, subject, caption }: { title: string; subject?: string; caption: string }) {
  return (
    <div className={styles.splash}>
      <FitText text={title} width={1560} height={subject ? 300 : 380} mostLines={2} ink="gold" />
      {subject && (
        <h2>
          <FitText text={subject.toUpperCase()} width={1300} height={150} largest={130} mostLines={2} />
        </h2>
      )}
      <FitText text={caption.toUpperCase()} width={1600} height={84} />
    </div>
  );
}
