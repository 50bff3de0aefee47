import { USUAL_PLAYERS } from '@shared/games/whammy/rules/counts';
import { observer } from 'mobx-react-lite';
import type { Draft } from '../../../../console/editor/draft';
import { RowProblems } from '../../../../console/editor/RowProblems';
import styles from '../../../../console/panels/panels.module.css';
import { store } from '../../../../link/store';

type Field = { key: string; label: string; type: 'text' | 'switch' | 'board' | 'prizes' };

const GROUPS: Record<string, Field[]> = {
  Money: [
    { key: 'BigBank', label: 'The Big Bank starts at', type: 'text' },
    { key: 'StartingMoney', label: 'Each player starts with', type: 'text' },
    { key: 'Car', label: 'The car is worth', type: 'text' },
  ],
  Files: [
    { key: 'Board', label: 'Board', type: 'board' },
    { key: 'Prizes', label: 'Prizes', type: 'prizes' },
  ],
  Players: USUAL_PLAYERS.map((player) => ({
    key: `Player${player}`,
    label: `Player ${player}`,
    type: 'text',
  })),
  Options: [
    { key: 'Sound', label: 'Sound', type: 'switch' },
    { key: 'SmartWhammy', label: 'Smart Whammy', type: 'switch' },
    { key: 'SmartWholeBoard', label: 'Smart Whammy looks over the whole board', type: 'switch' },
    { key: 'FairPlay', label: 'Fair play: no forced stops', type: 'switch' },
    { key: 'Increment', label: "The pointer's speed, 1 to 9", type: 'text' },
  ],
};

/** File names as WHAMMY.INI writes them: a shipped file's name, or a path relative to the user's folder. */
function namesOf(kind: string): string[] {
  const { library, dataFolder } = store.host;
  return library.files
    .filter((file) => file.kind === kind)
    .map(({ name, path, shipped }) =>
      shipped ? name : path.slice(dataFolder.length + 1).replaceAll('\\', '/'),
    );
}

const Input = observer(function Input({ draft, field: { key, type } }: { draft: Draft; field: Field }) {
  const index = draft.rows.findLastIndex(([name]) => name === key);
  const value = draft.rows[index]?.[1] ?? '';
  const change = ({ target }: { target: { value: string } }): void =>
    draft.change(
      index < 0 ? [...draft.rows, [key, target.value]] : draft.rows.with(index, [key, target.value]),
      key,
    );
  if (type === 'text') return <input value={value} placeholder="As usual" onChange={change} />;
  const choices = new Set(['', ...(type === 'switch' ? ['on', 'off'] : namesOf(type)), value]);
  return (
    <select value={value} onChange={change}>
      {[...choices].map((choice) => (
        <option key={choice} value={choice}>
          {choice || 'As usual'}
        </option>
      ))}
    </select>
  );
});

/** Edits everything in WHAMMY.INI. Unknown keys are kept unchanged. */
export default function DefaultsEditor({ draft }: { draft: Draft }) {
  return (
    <>
      <p className={styles.soft}>
        What you set here applies from the next new show, and what you leave stays as it is. Save and use
        applies it to this show too.
      </p>
      <RowProblems draft={draft} nameOf={(row) => draft.rows[row]?.[0] ?? ''} goTo={() => {}} />
      <div className={styles.columns}>
        {Object.entries(GROUPS).map(([title, fields]) => (
          <section key={title}>
            <h3>{title}</h3>
            <div className={styles.fields}>
              {fields.map((field) => (
                <label key={field.key}>
                  {field.label}
                  <Input draft={draft} field={field} />
                </label>
              ))}
            </div>
          </section>
        ))}
      </div>
    </>
  );
}
