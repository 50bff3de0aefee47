import { observer } from 'mobx-react-lite';
import { MOST_GUESSES, WORD_LENGTH } from '@shared/games/jottomania/rules/constants';
import { range } from '@shared/lists';
import { classes } from '../../../stage/classes';
import styles from './Board.module.css';
import studio from './Studio.module.css';
import { Tile } from './Tile';
import { jotto } from '../view';

const ROWS = MOST_GUESSES / 2;

const Row = observer(function Row({ index }: { index: number }) {
  const { guesses, alphabet, word } = jotto();
  if (index >= guesses.length)
    return (
      <li className={styles.vacant}>
        {range(WORD_LENGTH).map((place) => (
          <i key={place} />
        ))}
        <span>{index + 1}</span>
      </li>
    );
  const { word: guess = '', count = 0 } = guesses[index] ?? {};
  const lookOf = (letter: string): 'gold' | 'dull' | 'ivory' =>
    alphabet[letter] === 'in' || guess === word ? 'gold' : alphabet[letter] === 'out' ? 'dull' : 'ivory';
  return (
    <li className={classes(index === guesses.length - 1 && styles.latest)} data-guess>
      {guess.split('').map((letter, place) => (
        <Tile key={place} letter={letter} look={lookOf(letter)} place={place} />
      ))}{' '}
      <b className={classes(styles.count, count === 0 && styles.none)}>{count}</b>
    </li>
  );
});

/** Ten of the twenty guesses, as a tower at one side of the stage. */
export function Guesses({ side }: { side: 'left' | 'right' }) {
  return (
    <ol className={classes(studio.panel, styles.tower)} style={{ [side]: 24 }}>
      {range(ROWS).map((row) => (
        <Row key={row} index={side === 'left' ? row : ROWS + row} />
      ))}
    </ol>
  );
}
