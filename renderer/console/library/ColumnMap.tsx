import { range } from 'es-toolkit';
import { toJS } from 'mobx';
import { observer } from 'mobx-react-lite';
import type { AnswerStyle, ColumnRole, MappedTable, Mapping } from '@shared/formats/questions/columns';
import { widthOf } from '@shared/formats/sheet';
import styles from '../panels/panels.module.css';

const ROLES: Record<ColumnRole, string> = {
  media: 'A picture, sound or video',
  start: "The clip's start",
  end: "The clip's end",
  place: "The answer's place",
  unused: 'Not used',
  question: 'The question',
  answer: 'The answer',
  wrong: 'A wrong answer',
  choice: 'A choice',
  category: 'Category',
  level: 'Level',
  round: 'Round',
  points: 'Points',
  wager: 'Wager',
  type: 'Type',
  also: 'Also right',
  choices: 'All the choices',
  explanation: 'Explanation',
  seconds: 'Seconds',
};
const STYLES: Record<AnswerStyle, string> = {
  text: 'its text',
  letter: 'a letter',
  number: 'its number',
  index: 'its number, from 0',
};

const REPEATED: ColumnRole[] = ['wrong', 'choice', 'choices', 'also', 'media'];

/** Gives a column a role. Most roles allow only one column, so any column that had the role becomes unused. */
function withRole(roles: readonly ColumnRole[], column: number, role: ColumnRole): ColumnRole[] {
  return roles
    .map((each) => (each === role && !REPEATED.includes(role) ? 'unused' : each))
    .with(column, role);
}

/** Lets the host say what a table's columns hold. */
export const ColumnMap = observer(function ColumnMap({
  table,
  open,
  change,
}: {
  table: MappedTable;
  open: boolean;
  change: (mapping: Mapping) => void;
}) {
  const { rows } = table;
  const roles = range(Math.min(100, widthOf(rows.map(({ cells }) => cells)))).map(
    (index) => table.mapping.roles[index] ?? 'unused',
  );
  const mapping = { ...toJS(table.mapping), roles };
  return (
    <details open={open}>
      <summary>Map the columns by hand</summary>
      <table className={styles.mapping}>
        <thead>
          <tr>
            <th style={{ width: 80 }}>First question</th>
            {roles.map((role, index) => (
              <th key={index}>
                <select
                  aria-label={`Column ${index + 1}`}
                  value={role}
                  onChange={(event) =>
                    change({ ...mapping, roles: withRole(roles, index, event.target.value as ColumnRole) })
                  }
                >
                  {Object.entries(ROLES).map(([value, label]) => (
                    <option key={value} value={value}>
                      {label}
                    </option>
                  ))}
                </select>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ line, cells }, place) => (
            <tr key={place} className={line < mapping.firstLine ? styles.soft : undefined}>
              <td>
                <label>
                  <input
                    type="radio"
                    checked={line === rows.find((row) => row.line >= mapping.firstLine)?.line}
                    disabled={line === 0}
                    onChange={() => change({ ...mapping, firstLine: line })}
                  />{' '}
                  {line > 0 ? `Line ${line}` : 'Keys'}
                </label>
              </td>
              {roles.map((_, index) => (
                <td key={index} title={cells[index]}>
                  {cells[index]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {roles.includes('choice') && (
        <label className={styles.row}>
          The answer names the right choice by
          <select
            value={mapping.answerBy ?? ''}
            onChange={(event) =>
              change({ ...mapping, answerBy: (event.target.value || undefined) as AnswerStyle | undefined })
            }
          >
            <option value="">whatever fits</option>
            {Object.entries(STYLES).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
      )}
      {rows.some(({ cells }) => cells.some((cell) => /<\w|&#?\w+;/.test(cell))) && (
        <label className={styles.row}>
          <input
            type="checkbox"
            checked={mapping.keepsMarkup ?? false}
            onChange={({ target }) => change({ ...mapping, keepsMarkup: target.checked })}
          />
          Show tags and entities as they are typed
        </label>
      )}
    </details>
  );
});
