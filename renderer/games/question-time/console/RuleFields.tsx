import { OPTION_LIMITS, type Options } from '@shared/games/question-time/rules/numbers';
import type { FieldsProps } from '../../../console/game-console';
import { NumberField, RuleList } from '../../../console/panels/fields';

const FIELDS: [keyof Options, string][] = [
  ['seconds', 'Seconds for a question'],
  ['bonusEvery', 'Questions to each BONUS'],
  ['arrowTop', "The top of the arrow's climb"],
  ['starScore', 'Score for a star'],
  ['verdictSeconds', 'Seconds that a verdict stays up'],
];

export function RuleFields({ options, change }: FieldsProps<Options & { code?: string }>) {
  return (
    <RuleList>
      {FIELDS.map(([name, label]) => (
        <NumberField
          key={name}
          label={label}
          value={options[name]}
          set={(value) => change({ [name]: value })}
          {...OPTION_LIMITS[name]}
        />
      ))}
      <label>
        Code, to start at round 2
        <input
          value={options.code ?? ''}
          maxLength={20}
          spellCheck={false}
          onChange={(event) => change({ code: event.target.value })}
        />
      </label>
    </RuleList>
  );
}
