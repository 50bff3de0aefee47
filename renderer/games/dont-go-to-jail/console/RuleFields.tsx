import { type Face, FACES } from '@shared/games/dont-go-to-jail/rules/dice';
import { GOALS, LENGTHS, type Options, STANDARD_OPTIONS } from '@shared/games/dont-go-to-jail/rules/options';
import type { FieldsProps } from '../../../console/game-console';
import { NumberField, RuleList, TickField } from '../../../console/panels/fields';
import styles from './console.module.css';

function DiceFields({ options: { dice }, change }: FieldsProps<Options>) {
  return (
    <details className={styles.faces}>
      <summary>The faces of the dice (records are kept only for the standard ones)</summary>
      {dice.map((faces, die) => (
        <div key={die}>
          Die {die + 1}{' '}
          {faces.map((face, side) => (
            <select
              key={side}
              aria-label={`Die ${die + 1}, side ${side + 1}`}
              value={face}
              onChange={({ target }) =>
                change({ dice: dice.with(die, faces.with(side, target.value as Face)) })
              }
            >
              {FACES.map((each) => (
                <option key={each}>{each}</option>
              ))}
            </select>
          ))}
        </div>
      ))}
      <button type="button" onClick={() => change({ dice: STANDARD_OPTIONS.dice })}>
        Use the standard dice
      </button>
    </details>
  );
}

export function RuleFields(props: FieldsProps<Options>) {
  const { mode, options, change } = props;
  return (
    <RuleList>
      {mode === 'versus' ? (
        <NumberField label="Goal" value={options.goal} set={(goal) => change({ goal })} {...GOALS} />
      ) : (
        <label>
          Rounds
          <select value={options.rounds} onChange={({ target }) => change({ rounds: Number(target.value) })}>
            {LENGTHS.map((rounds) => (
              <option key={rounds}>{rounds}</option>
            ))}
          </select>
        </label>
      )}
      <TickField
        label="Holding all seven dice banks the round"
        value={options.autoBank}
        set={(autoBank) => change({ autoBank })}
      />
      <DiceFields {...props} />
    </RuleList>
  );
}
