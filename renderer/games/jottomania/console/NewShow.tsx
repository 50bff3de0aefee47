import { observer } from 'mobx-react-lite';
import {
  BONUS_SECOND_LIMITS,
  captionOf,
  DEFAULT_OPTIONS,
  GUESS_COST,
  readWedge,
  ROUND_LIMITS,
  SEATS,
  SOLO_START,
  SPECIAL_WEDGES,
  type Options,
  type Wedge,
} from '@shared/games/jottomania/rules/constants';
import { LIMITS } from '@shared/limits';
import { formatNumber } from '@shared/kit/money';
import { NumberField } from '../../../console/panels/NumberField';
import { SetupPage, type FieldsProps } from '../../../console/panels/SetupPage';
import { jotto, jottoHost } from '../view';

const MODES = {
  solo: { label: 'Solo', seats: SEATS.solo },
  tournament: { label: 'Wheel of Jotto', seats: SEATS.tournament },
};

/** Text that is no wedge is replaced by the last good one when its field is left. */
function WheelFields({ wheel, set }: { wheel: Wedge[]; set: (wheel: Wedge[]) => void }) {
  return (
    <div style={{ display: 'grid', gridTemplateColumns: 'repeat(6, minmax(0, 1fr))', gap: 4, maxWidth: 680 }}>
      {wheel.map((wedge, index) => (
        <input
          key={index}
          style={{ width: '100%', minWidth: 0 }}
          aria-label={`Wedge ${index + 1}`}
          title={`An amount, or one of: ${SPECIAL_WEDGES.join(', ')}`}
          ref={(field) => {
            if (field && field !== document.activeElement) field.value = captionOf(wedge);
          }}
          onChange={({ target }) => set(wheel.with(index, readWedge(target.value) ?? wedge))}
          onBlur={({ target }) => (target.value = captionOf(wedge))}
        />
      ))}
    </div>
  );
}

function fields({ mode, options, change }: FieldsProps<Options>) {
  if (mode === 'solo')
    return (
      <span>
        {formatNumber(SOLO_START)} to start, less 1 a second and {GUESS_COST} a guess. Words come from{' '}
        {jottoHost().list}.
      </span>
    );
  const money = { min: 0, max: LIMITS.money };
  return (
    <>
      <NumberField
        label="Rounds"
        {...ROUND_LIMITS}
        value={options.rounds}
        set={(rounds) => change({ rounds })}
      />
      <NumberField
        label="A solver banks at least"
        {...money}
        value={options.leastWin}
        set={(leastWin) => change({ leastWin })}
      />
      <NumberField
        label="Bonus prize"
        {...money}
        value={options.bonusPrize}
        set={(bonusPrize) => change({ bonusPrize })}
      />
      <NumberField
        label="Bonus seconds"
        {...BONUS_SECOND_LIMITS}
        value={options.bonusSeconds}
        set={(bonusSeconds) => change({ bonusSeconds })}
      />
      <label>
        A rearranged guess pays
        <input
          type="checkbox"
          checked={options.rearrangementsPay}
          onChange={({ target }) => change({ rearrangementsPay: target.checked })}
        />
      </label>
      <span>The wheel, clockwise</span>
      <WheelFields wheel={options.wheel} set={(wheel) => change({ wheel })} />
    </>
  );
}

export const NewShow = observer(function NewShow() {
  const { mode, players } = jotto();
  return (
    <SetupPage
      modes={MODES}
      current={{ mode, names: players.map(({ name }) => name), options: jottoHost().options }}
      standardOptions={DEFAULT_OPTIONS}
      fields={fields}
    />
  );
});
