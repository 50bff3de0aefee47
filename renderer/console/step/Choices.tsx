import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import type { ChoiceView } from '@shared/protocol/dispatcher-view';
import { store } from '../../link/store';
import { classes } from '../../stage/classes';
import { Keys } from '../Keys';
import { keepFocus } from '../actions';
import { answersAreHidden, ON_CARD } from '../answers';
import styles from './Choices.module.css';
import { keysOf, takes } from './take';

const ChoiceButton = observer(function ChoiceButton({ choice }: { choice: ChoiceView }) {
  const { label, tag, role, taken, right, tone, call } = choice;
  // Enter also takes a choice that gives up, but that choice is not highlighted, so that it doesn't invite a click.
  const look = taken ? styles.taken : role === 'obvious' ? styles.leading : role === 'stop' && styles.stop;
  return (
    <button
      type="button"
      className={classes(styles.choice, look)}
      data-choice={call.id}
      data-tone={tone}
      {...takes(choice)}
    >
      <span>
        {tag && `${tag}: `}
        {label} {right && !answersAreHidden() && <i>✓ right</i>}
      </span>
      <small>
        <Keys keys={keysOf(choice)} />
      </small>
    </button>
  );
});

const AsideButton = observer(function AsideButton({ choice }: { choice: ChoiceView }) {
  return (
    <button type="button" data-aside={choice.call.id} {...takes(choice)}>
      {choice.label} <Keys keys={keysOf(choice).slice(0, 1)} />
    </button>
  );
});

/** Draws a button for each choice. The buttons sit at the bottom, so that they stay under the mouse between steps. */
export const Choices = observer(function Choices() {
  const { id, columns, choices: all } = store.host.step;
  const [peekedAt, setPeekedAt] = useState<number>();
  const isCovered = answersAreHidden() && peekedAt !== id && all.some(({ secret }) => secret);
  // While the choices are hidden, the host types what the player said, so typing gets a full-size button.
  const typed = isCovered ? all.find(({ asksToType }) => asksToType) : undefined;
  const choices = all
    .filter(({ asksToType, secret }) => !(ON_CARD && asksToType) && !(isCovered && secret))
    .map((choice) => (choice === typed ? { ...choice, label: 'Type their answer…', aside: false } : choice));
  const asides = choices.filter(({ aside }) => aside);
  return (
    <div className={classes(styles.choices, columns !== undefined && styles.grid)}>
      {asides.length > 0 && (
        <div className={styles.asides}>
          {asides.map((choice, index) => (
            <AsideButton key={index} choice={choice} />
          ))}
          {isCovered && (
            <button type="button" tabIndex={-1} onMouseDown={keepFocus} onClick={() => setPeekedAt(id)}>
              Peek at the choices
            </button>
          )}
        </div>
      )}
      <div
        className={styles.main}
        style={
          columns === undefined ? undefined : { gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }
        }
      >
        {choices
          .filter(({ aside }) => !aside)
          .map((choice, index) => (
            <ChoiceButton key={index} choice={choice} />
          ))}
      </div>
    </div>
  );
});
