import { observer } from 'mobx-react-lite';
import { FACES, type Face } from '@shared/games/dont-go-to-jail/rules/dice';
import { GOALS, LENGTHS, STANDARD_OPTIONS, type Options } from '@shared/games/dont-go-to-jail/rules/options';
import { NumberField } from '../../../console/panels/NumberField';
import { SetupPage, type FieldsProps, type Mode } from '../../../console/panels/SetupPage';
import { jail, jailHost } from '../view';
import styles from './Controls.module.css';

const MODES: Record<string, Mode> = {
  solitaire: { label: 'Solitaire', seats: [1, 1] },
  versus: { label: 'VS: a race to a goal', seats: [1, 2] },
};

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

function Fields(props: FieldsProps<Options>) {
  const { mode, options, change } = props;
  return (
    <>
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
      <label>
        Holding all seven dice banks the round
        <input
          type="checkbox"
          checked={options.autoBank}
          onChange={({ target }) => change({ autoBank: target.checked })}
        />
      </label>
      <DiceFields {...props} />
    </>
  );
}

export const NewShow = observer(function NewShow() {
  const { mode, players } = jail();
  return (
    <SetupPage
      modes={MODES}
      current={{ mode, names: players.map(({ name }) => name), options: jailHost().options }}
      standardOptions={STANDARD_OPTIONS}
      fields={(props) => <Fields {...props} />}
    />
  );
});
