import { observer } from 'mobx-react-lite';
import { STANDARD_OPTIONS, type Options } from '@shared/games/tik-tak-kno/rules/options';
import type { GameConsole } from '../../../console/game-console';
import { SetupPage, type FieldsProps } from '../../../console/panels/SetupPage';
import { game } from '../view';
import { Card, Controls, Live } from './Controls';
import { step } from './steps';

const MODES = {
  'two-player': { label: 'Two players', seats: [2, 2] },
  master: { label: 'Against the Master', seats: [1, 1] },
} as const;

const LABELS: [keyof Options, string][] = [
  ['openQuestions', 'Open questions: no choices, and the host judges'],
  ['scoreBreaksTie', 'A full board with no line goes to the higher score'],
  ['taunts', 'The Master taunts'],
];

function fields({ mode, options, change }: FieldsProps<Options>) {
  return LABELS.filter(([name]) => name !== 'taunts' || mode === 'master').map(([name, label]) => (
    <label key={name}>
      {label}
      <input
        type="checkbox"
        checked={options[name]}
        onChange={(event) => change({ [name]: event.target.checked })}
      />
    </label>
  ));
}

const NewShow = observer(function NewShow() {
  const { mode, players, options } = game();
  const names = players.slice(0, MODES[mode].seats[1]).map(({ name }) => name);
  return (
    <SetupPage
      modes={MODES}
      current={{ mode, names, options }}
      standardOptions={STANDARD_OPTIONS}
      fields={fields}
    />
  );
});

export const TIK_TAK_KNO_CONSOLE: GameConsole = {
  Live,
  Controls: Controls,
  Card,
  advice: () => step().help,
  editors: {},
  panels: { 'new-show': { title: 'New show', Body: NewShow } },
};
