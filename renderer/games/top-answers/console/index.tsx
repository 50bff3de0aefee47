import type { TopAnswersGame } from '@shared/games/top-answers/game';
import { MOST_ROUNDS, MOST_TIMES } from '@shared/games/top-answers/rules/numbers';
import type { Options } from '@shared/games/top-answers/state';
import { LIMITS } from '@shared/limits';
import type { FieldsProps, GameConsole } from '../../../console/game-console';
import { NumberField, RuleList, TickField } from '../../../console/panels/fields';
import { Counts, RoomPanel } from './Room';
import { observer } from 'mobx-react-lite';
import { ON_CARD } from '../../../console/answers';
import { StepClock } from '../../../console/step/StepClock';
import { game } from '../view';

const SWITCHES = [
  ['askRoom', "Ask the room: the guests' answers make the boards"],
  ['stealAdds', 'The answer that steals the pot goes into it'],
  ['fastRound', 'The winners play the fast round'],
] as const;

function Fields({ options, change }: FieldsProps<Options>) {
  const { rounds } = options;
  return (
    <RuleList>
      <label>
        Rounds
        <select
          value={rounds.length}
          onChange={({ target }) =>
            change({ rounds: Array.from({ length: Number(target.value) }, (_, round) => rounds[round] ?? 1) })
          }
        >
          {Array.from({ length: MOST_ROUNDS }, (_, index) => (
            <option key={index}>{index + 1}</option>
          ))}
        </select>
      </label>
      {rounds.map((times, round) => (
        <NumberField
          key={round}
          label={`Round ${round + 1}: points times`}
          value={times}
          set={(value) => change({ rounds: rounds.with(round, value) })}
          min={1}
          max={MOST_TIMES}
        />
      ))}
      {SWITCHES.map(([name, label]) => (
        <TickField
          key={name}
          label={label}
          value={options[name]}
          set={(value) => change({ [name]: value })}
        />
      ))}
      {options.fastRound && (
        <label>
          Its prize
          <input
            value={options.prize}
            maxLength={LIMITS.titleLength}
            onChange={({ target }) => change({ prize: target.value })}
          />
        </label>
      )}
    </RuleList>
  );
}

const Details = observer(function Details() {
  const clock = game().fast?.clock;
  return clock && !ON_CARD ? <StepClock clock={clock} /> : <Counts />;
});

export const CONSOLE: GameConsole<TopAnswersGame, Options> = {
  tools: ['instructions', 'room.answers', 'game.end'],
  hasSecrets: true,
  Details,
  rules: { Fields },
  panels: { marking: { title: "The room's answers", Body: RoomPanel } },
};
