import type { CrowdQuizGame } from '@shared/games/crowd-quiz/game';
import { OPTION_LIMITS } from '@shared/games/crowd-quiz/rules/numbers';
import type { Options } from '@shared/games/crowd-quiz/state';
import type { FieldsProps, GameConsole } from '../../../console/game-console';
import { NumberField, RuleList, TickField } from '../../../console/panels/fields';

function Fields({ options, change }: FieldsProps<Options>) {
  return (
    <RuleList>
      <NumberField
        label="Questions"
        value={options.questions}
        set={(questions) => change({ questions })}
        {...OPTION_LIMITS.questions}
      />
      <NumberField
        label="Seconds for a question"
        value={options.seconds}
        set={(seconds) => change({ seconds })}
        {...OPTION_LIMITS.seconds}
      />
      <TickField
        label="Show the leaders after each answer"
        value={options.leaders}
        set={(leaders) => change({ leaders })}
      />
    </RuleList>
  );
}

export const CONSOLE: GameConsole<CrowdQuizGame, Options> = {
  tools: ['crowd', 'crowd.teams'],
  hasSecrets: true,
  rules: { Fields },
};
