import {
  BONUS_SECOND_LIMITS,
  GUESS_COST,
  type Options,
  readWedge,
  ROUND_LIMITS,
  SOLO_START,
  SPECIAL_WEDGES,
  type Wedge,
} from '@shared/games/jottomania/rules/constants';
import { formatNumber } from '@shared/kit/money';
import { LIMITS } from '@shared/limits';
import type { FieldsProps } from '../../../console/game-console';
import { NumberField, RuleList, TickField } from '../../../console/panels/fields';

/** When a field loses focus, invalid text is replaced by the last valid wedge. */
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
            if (field && field !== document.activeElement) field.value = String(wedge);
          }}
          onChange={({ target }) => set(wheel.with(index, readWedge(target.value) ?? wedge))}
          onBlur={({ target }) => (target.value = String(wedge))}
        />
      ))}
    </div>
  );
}

export function RuleFields({ mode, options, change }: FieldsProps<Options>) {
  if (mode === 'solo')
    return (
      <RuleList>
        <span>
          {formatNumber(SOLO_START)} to start, less 1 a second and {GUESS_COST} a guess. Files has the lists
          of words.
        </span>
      </RuleList>
    );
  const money = { min: 0, max: LIMITS.money };
  return (
    <RuleList>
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
      <TickField
        label="A rearranged guess pays"
        value={options.rearrangementsPay}
        set={(rearrangementsPay) => change({ rearrangementsPay })}
      />
      <span>The wheel, clockwise</span>
      <WheelFields wheel={options.wheel} set={(wheel) => change({ wheel })} />
    </RuleList>
  );
}
