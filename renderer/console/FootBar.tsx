import { obviousIn } from '@shared/kit/step';
import { Music, Volume2, VolumeX } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { store } from '../link/store';
import { classes } from '../stage/classes';
import { ActionButton } from './ActionButton';
import styles from './FootBar.module.css';
import { Guarded } from './Guarded';
import { Keys } from './Keys';
import { keysWait } from './panels/registry';
import { goKeysOf, keysOf, takes } from './step/take';
import { Undo } from './Undo';

const ICON = 15;

const Go = observer(function Go() {
  const choice = obviousIn(store.host.step);
  const waits = keysWait();
  return (
    <button
      data-repeats
      type="button"
      className={classes(styles.go, choice?.role === 'gives-up' && styles.calm)}
      title={waits ? 'It waits while this page is open.' : choice?.label}
      disabled={!choice || waits}
      data-go
      {...(choice && takes(choice))}
    >
      <b>GO</b> <span>{choice?.label}</span> <small>{choice && <Keys keys={goKeysOf(choice)} />}</small>
    </button>
  );
});

const Stop = observer(function Stop() {
  const choice = store.host.step.choices.find(({ role }) => role === 'stop');
  return (
    <button
      data-repeats
      type="button"
      className={styles.stop}
      title={choice?.label}
      disabled={!choice}
      data-stop
      {...(choice && takes(choice))}
    >
      <b>STOP</b> <small>{choice && <Keys keys={keysOf(choice).slice(0, 1)} />}</small>
    </button>
  );
});

const Mute = observer(function Mute() {
  const { soundOn } = store.host;
  return (
    <ActionButton id="sound" pressed={!soundOn}>
      {soundOn ? <Volume2 size={ICON} /> : <VolumeX size={ICON} />} {soundOn ? 'Mute' : 'Muted'}
    </ActionButton>
  );
});

/** The same controls in the same place, in every game and workspace. */
export function FootBar() {
  return (
    <footer className={styles.bar} aria-label="Show controls">
      <Guarded part="GO">
        <Go />
        <Stop />
      </Guarded>
      <Undo />
      <ActionButton id="holding" />
      <ActionButton id="sound.theme">
        <Music size={ICON} /> Music
      </ActionButton>
      <Mute />
    </footer>
  );
}
