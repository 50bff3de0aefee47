import { observer } from 'mobx-react-lite';
import { OPTION_LIMITS, STANDARD_OPTIONS, type Options } from '@shared/games/question-time/rules/numbers';
import { NumberField } from '../../../console/panels/NumberField';
import { SetupPage } from '../../../console/panels/SetupPage';
import { quiz } from '../view';

const FIELDS: [keyof Options, string][] = [
  ['seconds', 'Seconds for a question'],
  ['bonusEvery', 'Questions to each BONUS'],
  ['arrowTop', "The top of the arrow's climb"],
  ['starScore', 'Score for a star'],
  ['verdictSeconds', 'Seconds that a verdict stays up'],
];

export const NewShow = observer(function NewShow() {
  const { players, options: current } = quiz();
  return (
    <SetupPage<Options & { code?: string }>
      modes={{ solo: { label: 'Solo', seats: [1, 1] } }}
      current={{ mode: 'solo', names: [players[0].name], options: current }}
      standardOptions={STANDARD_OPTIONS}
      fields={({ options, change }) => (
        <>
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
        </>
      )}
    />
  );
});
