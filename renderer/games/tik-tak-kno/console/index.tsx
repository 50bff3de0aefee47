import { observer } from 'mobx-react-lite';
import type { TikTakKnoGame } from '@shared/games/tik-tak-kno/game';
import type { Options } from '@shared/games/tik-tak-kno/rules/options';
import type { FieldsProps, GameConsole } from '../../../console/game-console';
import { RuleList, TickField } from '../../../console/panels/fields';
import { game } from '../view';
import { ON_CARD } from '../../../console/answers';

const LABELS: [keyof Options, string][] = [
  ['openQuestions', 'Open questions: no choices, and the host judges'],
  ['scoreBreaksTie', 'A full board with no line goes to the higher score'],
  ['taunts', 'The Master taunts'],
];

function RuleFields({ mode, options, change }: FieldsProps<Options>) {
  return (
    <RuleList>
      {LABELS.filter(([name]) => name !== 'taunts' || mode === 'master').map(([name, label]) => (
        <TickField
          key={name}
          label={label}
          value={options[name]}
          set={(value) => change({ [name]: value })}
        />
      ))}
    </RuleList>
  );
}

const Details = observer(function Details() {
  const { question, secondsLeft } = game();
  return (
    question &&
    !ON_CARD && (
      <b role="timer" style={{ fontSize: 20 }}>
        {secondsLeft} s left
      </b>
    )
  );
});

export const CONSOLE: GameConsole<TikTakKnoGame, Options> = {
  tools: ['instructions', 'leave'],
  hasSecrets: true,
  Details,
  rules: { Fields: RuleFields },
};
