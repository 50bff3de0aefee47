import { observer } from 'mobx-react-lite';
import type { JottoGame } from '@shared/games/jottomania/game';
import { borderAfter, LETTERS, WORD_LENGTH } from '@shared/games/jottomania/rules/constants';
import { ActionButton } from '../../../console/ActionButton';
import { keepFocus } from '../../../console/actions';
import { Secret } from '../../../console/Secret';
import { store } from '../../../link/store';
import { formatClock, guessesLeftText, jotto, jottoHost, run } from '../view';
import styles from './Details.module.css';
import { ON_CARD } from '../../../console/answers';

const Button = ActionButton<JottoGame>;

const Readouts = observer(function Readouts() {
  const { typed, word, stage, clock } = jotto();
  const { secret } = jottoHost();
  return (
    <div className={styles.readouts}>
      <output aria-label="Typed">{typed.padEnd(WORD_LENGTH, '_')}</output>
      <p>
        Secret:{' '}
        {secret ? (
          <Secret key={secret} revealed={word !== null}>
            {secret}
          </Secret>
        ) : (
          'not drawn yet'
        )}
        <br />
        {[stage, guessesLeftText(), clock && formatClock(clock.seconds)].filter(Boolean).join(' · ')}
      </p>
      <Button id="letter.erase" look="inline" />
    </div>
  );
});

/** The alphabet is also the keyboard, for a mouse or a tablet. */
const Keyboard = observer(function Keyboard() {
  const { alphabet, repeats } = jotto();
  return (
    <div className={styles.keyboard}>
      {LETTERS.map((letter) => (
        <button
          data-repeats
          key={letter}
          type="button"
          tabIndex={-1}
          title={`${letter}: ${alphabet[letter]}`}
          data-action={`letter.type:${letter}`}
          data-standing={alphabet[letter]}
          onMouseDown={keepFocus}
          onClick={() => void run('letter.type', { letter })}
        >
          {letter}
          <small>
            {alphabet[letter] === 'maybe'
              ? '?'
              : alphabet[letter] === 'in' && '✓'.repeat(repeats[letter] ?? 1)}
          </small>
        </button>
      ))}
    </div>
  );
});

/** Each button's label names the mode that it switches to. */
const Toggles = observer(function Toggles() {
  const { instructions, mono, border } = jotto();
  return (
    <div className={styles.toggles}>
      <Button id="sound.switch" look="inline">
        {store.host.toggles.sound ? 'Silent' : 'Sound'}
      </Button>
      <Button id="instructions" look="inline">
        {instructions ? 'Back to the game' : 'Instructions'}
      </Button>
      <Button id="game.quit" look="inline">
        Quit
      </Button>
      <Button id="monochrome" look="inline">
        {mono ? 'Colour' : 'Monochrome'}
      </Button>
      <Button id="border.next" look="inline">
        Border: {borderAfter(border)}
      </Button>
    </div>
  );
});

export const Details = observer(function Details() {
  return (
    <>
      <Readouts />
      <ol className={styles.guesses}>
        {jotto().guesses.map(({ word, count }, index) => (
          <li key={index}>
            {word} <b>{count}</b>
          </li>
        ))}
      </ol>
      <Keyboard />
      {!ON_CARD && <Toggles />}
    </>
  );
});
