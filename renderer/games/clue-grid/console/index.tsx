import { observer } from 'mobx-react-lite';
import { lazy } from 'react';
import type { ClueGridGame } from '@shared/games/clue-grid/game';
import { OPTION_LIMITS } from '@shared/games/clue-grid/rules/numbers';
import type { Options } from '@shared/games/clue-grid/state';
import { MarkingDesk } from '../../../console/crowd/Desk';
import type { FieldsProps, GameConsole } from '../../../console/game-console';
import { NumberField, RuleList, TickField } from '../../../console/panels/fields';
import { host } from '../view';
import { Details } from './Details';

const SWITCHES = [
  ['buzzers', 'Buzzers. Without them, the players take turns'],
  ['belowZero', 'A score can go below 0'],
  ['wagers', 'Hidden wagers'],
  ['final', 'A final'],
  ['choices', 'Show the choices of my questions that have them'],
  ['crowdTypes', 'The crowd answers each clue on its phones'],
] as const;

const NUMBERS = [
  ['buzzSeconds', 'Seconds to buzz, or 0 for no limit'],
  ['boardMinutes', 'Minutes for a board, or 0 for no limit'],
] as const;

function Fields({ options, change }: FieldsProps<Options>) {
  return (
    <RuleList>
      {SWITCHES.map(([name, label]) => (
        <TickField
          key={name}
          label={label}
          value={options[name]}
          set={(value) => change({ [name]: value })}
        />
      ))}
      {NUMBERS.map(([name, label]) => (
        <NumberField
          key={name}
          label={label}
          value={options[name]}
          set={(value) => change({ [name]: value })}
          {...OPTION_LIMITS[name]}
        />
      ))}
    </RuleList>
  );
}

const Marking = observer(function Marking() {
  return <MarkingDesk questions={host().desk} />;
});

export const CONSOLE: GameConsole<ClueGridGame, Options> = {
  tools: ['instructions', 'marking', 'board.end', 'game.end'],
  hasSecrets: true,
  Details,
  rules: { Fields },
  editors: {
    questions: lazy(() => import('./BoardEditor').then(({ BoardEditor }) => ({ default: BoardEditor }))),
  },
  panels: { marking: { title: "The crowd's answers", Body: Marking, leavesKeysLive: true } },
};
