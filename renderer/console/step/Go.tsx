import { observer } from 'mobx-react-lite';
import { obviousIn } from '@shared/kit/step';
import { store } from '../../link/store';
import { classes } from '../../stage/classes';
import styles from '../ActionButton.module.css';
import { Keys } from '../Keys';
import { keysOf, takes } from './take';

/** The step's obvious choice, always in one place. With `stops`, it is also the STOP of a step that has only that. */
export const Go = observer(function Go({ stops = false }: { stops?: boolean }) {
  const { step } = store.host;
  const choice = obviousIn(step) ?? step.choices.find(({ role }) => stops && role === 'stop');
  if (!choice)
    return (
      <button type="button" className={classes(styles.button, styles.go, styles.waiting)} disabled data-go>
        Next
      </button>
    );
  const look = { obvious: styles.go, 'gives-up': styles.calm, stop: styles.stop }[choice.role ?? 'obvious'];
  return (
    <button
      type="button"
      className={classes(styles.button, look, choice.label.length > 8 && styles.wordy)}
      title={choice.label}
      data-go
      {...takes(choice)}
    >
      <span>{choice.label}</span> <Keys keys={keysOf(choice).slice(-1)} />
    </button>
  );
});
