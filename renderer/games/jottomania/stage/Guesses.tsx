import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { say } from '@shared/games/jottomania/words';
import { classes } from '../../../stage/classes';
import { jotto } from '../view';
import styles from './Guesses.module.css';
import studio from './Studio.module.css';
import { Tile } from './Tile';

/** Pairs of [most earlier guesses, font size]. Fewer guesses get larger letters. */
const SIZES = [
  [3, 76],
  [8, 58],
  [12, 50],
] as const;
const SMALLEST = 41;

const Guess = observer(function Guess({ index }: { index: number }) {
  const { guesses, alphabet, word } = jotto();
  const { word: guess = '', count = 0 } = guesses[index] ?? {};
  const isLatest = index === guesses.length - 1;
  const lookOf = (letter: string): 'gold' | 'dull' | 'ivory' =>
    alphabet[letter] === 'in' || guess === word ? 'gold' : alphabet[letter] === 'out' ? 'dull' : 'ivory';
  return (
    <li className={classes(isLatest && styles.latest)} style={{ order: -index }} data-guess>
      {guess.split('').map((letter, place) => (
        <Tile key={place} letter={letter} look={lookOf(letter)} place={place} />
      ))}{' '}
      <b
        className={classes(styles.count, count === 0 && styles.none)}
        data-label={isLatest ? say('inCommon') : undefined}
      >
        {count}
      </b>
    </li>
  );
});

/** The guesses that were made, the newest first and largest. */
export const Guesses = observer(function Guesses() {
  const { length } = jotto().guesses;
  const fontSize = SIZES.find(([most]) => length - 1 <= most)?.[1] ?? SMALLEST;
  return (
    <ol className={classes(studio.panel, styles.guesses)} style={{ fontSize }}>
      {range(length).map((index) => (
        <Guess key={index} index={index} />
      ))}
    </ol>
  );
});
