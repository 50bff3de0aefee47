import { observer } from 'mobx-react-lite';
import { borderAfter, LETTERS, WORD_LENGTH } from '@shared/games/jottomania/rules/constants';
import { ActionButton } from '../../../console/ActionButton';
import { keepFocus } from '../../../console/actions';
import { Decisions, GameControls } from '../../../console/GameControls';
import { Secret } from '../../../console/Secret';
import { store } from '../../../link/store';
import { formatClock, guessesLeftText, jotto, jottoHost, podiums } from '../view';
import styles from './Controls.module.css';

const Readouts = observer(function Readouts() {
  const { typed, word, stage, clock, news } = jotto();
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
      <p className={styles.news}>{news}</p>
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
          key={letter}
          type="button"
          tabIndex={-1}
          title={`${letter}: ${alphabet[letter]}`}
          data-action={`letter.type:${letter}`}
          data-standing={alphabet[letter]}
          onMouseDown={keepFocus}
          onClick={() => void store.run('letter.type', { letter })}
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

const Choices = observer(function Choices() {
  const { phase, guessesLeft, wheel } = jotto();
  const { enter, escape } = jottoHost();
  return (
    <Decisions>
      {phase === 'choice' && guessesLeft > 0 ? (
        <>
          <ActionButton id="wheel.spin" look="go" />
          <ActionButton id="word.solve" />
          <ActionButton id="wheel.hurry" />
        </>
      ) : (
        <ActionButton id="game.next" look={wheel?.spin ? 'calm' : 'go'}>
          {enter}
        </ActionButton>
      )}
      {(phase === 'guess' || phase === 'solve') && <ActionButton id="letter.erase" />}
      {escape && <ActionButton id="word.leave">{escape}</ActionButton>}
    </Decisions>
  );
});

/** Each legend names the mode that its key will enter. */
const Toggles = observer(function Toggles() {
  const { instructions, mono, border } = jotto();
  const legends = {
    'sound.switch': store.host.toggles.sound ? 'Silent' : 'Sound',
    instructions: instructions ? 'Back to the game' : 'Instructions',
    'game.quit': 'Quit',
    monochrome: mono ? 'Colour' : 'Monochrome',
    'border.next': `Border: ${borderAfter(border)}`,
  };
  return (
    <div className={styles.toggles}>
      {Object.entries(legends).map(([id, legend]) => (
        <ActionButton key={id} id={id} look="inline">
          {legend}
        </ActionButton>
      ))}
    </div>
  );
});

export const Controls = observer(function Controls() {
  const { call, guesses, wheel } = jotto();
  return (
    <GameControls
      {...podiums()}
      headline={call}
      help={jottoHost().help}
      tools={['score.set', 'ruling.solved', wheel ? 'turn.pass' : 'clock.pause', 'files.choose']}
      hasSecrets
    >
      <Readouts />
      <ol className={styles.guesses}>
        {guesses.map(({ word, count }, index) => (
          <li key={index}>
            {word} <b>{count}</b>
          </li>
        ))}
      </ol>
      <Keyboard />
      <Choices />
      <Toggles />
    </GameControls>
  );
});
