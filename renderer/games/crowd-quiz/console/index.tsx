import type { CrowdQuizGame } from '@shared/games/crowd-quiz/game';
import { OPTION_LIMITS } from '@shared/games/crowd-quiz/rules/numbers';
import type { Options } from '@shared/games/crowd-quiz/state';
import type { FieldsProps, GameConsole } from '../../../console/game-console';
import { NumberField, RuleList, TickField } from '../../../console/panels/fields';
import { DraftInput } from '../../../console/people/DraftInput';
import { MarkingDesk } from '../../../console/crowd/Desk';
import { observer } from 'mobx-react-lite';
import { desk } from '../view';
import { Details } from './Details';
import { PaperPanel } from './PaperPanel';

function Fields({ options, change }: FieldsProps<Options>) {
  return (
    <RuleList>
      <label>
        Pace
        <select
          value={options.pace}
          onChange={({ target }) => change({ pace: target.value as Options['pace'] })}
        >
          <option value="questions">Question by question</option>
          <option value="rounds">Round by round</option>
        </select>
      </label>
      <NumberField
        label="Usual points"
        value={options.points}
        set={(points) => change({ points })}
        {...OPTION_LIMITS.points}
      />
      <TickField label="Each team has a joker" value={options.jokers} set={(jokers) => change({ jokers })} />
      <label htmlFor="quiz-doubles">
        Rounds worth double
        <DraftInput
          id="quiz-doubles"
          value={options.doubles.join(', ')}
          placeholder="None"
          size={8}
          save={(text) => change({ doubles: [...new Set(text.match(/[1-9]\d*/g)?.map(Number))] })}
        />
      </label>
      <NumberField
        label="Questions, if the file has no rounds"
        value={options.questions}
        set={(questions) => change({ questions })}
        {...OPTION_LIMITS.questions}
      />
      {options.pace === 'questions' && (
        <>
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
          <TickField label="Run by itself" value={options.auto} set={(auto) => change({ auto })} />
        </>
      )}
    </RuleList>
  );
}

const Marking = observer(function Marking() {
  return <MarkingDesk questions={desk().desk} />;
});

export const CONSOLE: GameConsole<CrowdQuizGame, Options> = {
  tools: ['marking', 'paper', 'crowd', 'crowd.teams'],
  Details,
  panels: {
    marking: { title: 'Marking', Body: Marking, leavesKeysLive: true },
    paper: { title: 'Paper and scores', Body: PaperPanel },
  },
  hasSecrets: true,
  rules: { Fields },
};
