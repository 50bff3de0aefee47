import { observer } from 'mobx-react-lite';
import { LETTERS } from '@shared/games/jottomania/rules/constants';
import { classes } from '../../../stage/classes';
import styles from './Alphabet.module.css';
import { jotto } from '../view';

const Letter = observer(function Letter({ letter }: { letter: string }) {
  const standing = jotto().alphabet[letter] ?? 'untried';
  const repeats = jotto().repeats[letter];
  const mark = standing === 'maybe' ? '?' : repeats ? `×${repeats}` : '✓';
  return (
    <li
      className={styles[standing]}
      aria-label={`${letter}: ${standing}`}
      data-letter={letter}
      data-standing={standing}
    >
      {standing !== 'out' && letter}
      {(standing === 'in' || standing === 'maybe') && <small>{mark}</small>}
    </li>
  );
});

/** What the clues say of each letter. Each standing has a shape or a mark as well as a colour. */
export function Alphabet({ className }: { className: string | undefined }) {
  return (
    <ul className={classes(styles.alphabet, className)}>
      {LETTERS.map((letter) => (
        <Letter key={letter} letter={letter} />
      ))}
    </ul>
  );
}
