import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { formatNumber } from '@shared/kit/money';
import { type Counting, COUNTINGS, type StandingsColumn, type TablesView } from '@shared/protocol/tables';
import { store } from '../../link/store';
import { classes } from '../../stage/classes';
import { ActionButton } from '../ActionButton';
import shared from '../panels/panels.module.css';
import { DraftInput } from '../people/DraftInput';
import { SeasonTables } from './SeasonTables';
import { readPoints } from './points';
import { saveResultsCard } from './results-card';
import styles from './tables.module.css';
import { Place } from './Place';

const ROWS_SHOWN = 200;
const COUNTS: Record<Counting, string> = {
  place: 'By place',
  points: 'Its own points',
  none: "Doesn't count",
};

const Heading = observer(function Heading({
  column: { key, kind, title, counts, shows },
}: {
  column: StandingsColumn;
}) {
  const latest = shows.at(-1);
  return (
    <div className={styles.column}>
      <b>{title}</b>
      {(kind === 'game' || kind === 'along') && (
        <select
          aria-label={`How ${title} counts`}
          value={counts}
          onChange={({ target }) =>
            void store.run('standings.count', { column: key, counts: target.value as Counting })
          }
        >
          {COUNTINGS.map((each) => (
            <option key={each} value={each}>
              {COUNTS[each]}
            </option>
          ))}
        </select>
      )}
      {latest && (
        <button
          type="button"
          aria-label={`Strike out ${title}`}
          onClick={() => void store.run('show.strike', { name: latest })}
        >
          Strike out{shows.length > 1 && ' the last'}
        </button>
      )}
    </div>
  );
});

const Tonight = observer(function Tonight({ tables }: { tables: TablesView }) {
  const { standings, hasTeams, points, struck } = tables;
  const { of, columns, rows } = standings;
  return (
    <section className={shared.list}>
      <div className={shared.row}>
        <ActionButton id="evening.standings" look="inline" />
        {(hasTeams || of === 'teams') && (
          <select
            aria-label="Whose standings"
            value={of}
            onChange={({ target }) =>
              void store.run('standings.of', { of: target.value === 'teams' ? 'teams' : 'people' })
            }
          >
            <option value="people">Of the people</option>
            <option value="teams">Of the teams</option>
          </select>
        )}
        <label htmlFor="points">Points by place</label>
        <DraftInput
          id="points"
          size={10}
          value={points.join(', ')}
          save={(text) => store.run('evening.points', { points: readPoints(text) })}
        />
        <span className={shared.spacer} />
        <ActionButton id="evening.new" look="inline" />
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it */}
      <div className={styles.scroller} tabIndex={0}>
        <table className={classes(shared.table, styles.standings)} data-standings>
          <thead>
            <tr>
              <th scope="col" colSpan={2}>
                Place and name
              </th>
              <th scope="col">Points</th>
              {columns.map((column) => (
                <th key={column.key} scope="col">
                  <Heading column={column} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, ROWS_SHOWN).map(({ id, name, place, points: total, cells }) => (
              <tr key={id}>
                <Place place={place} points={total} />
                <th scope="row">{name}</th>
                <td>
                  <b>{formatNumber(total)}</b>
                </td>
                {cells.map((cell, index) => (
                  <td key={index} className={shared.soft}>
                    {cell !== null && formatNumber(cell)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length === 0 && <p className={shared.soft}>Each game gets a column here once it is over.</p>}
      {rows.length > ROWS_SHOWN && (
        <p className={shared.soft}>The export has the other {formatNumber(rows.length - ROWS_SHOWN)} too.</p>
      )}
      {struck.map(({ name, title }) => (
        <div key={name} className={shared.row}>
          <s>{title}</s>
          <button type="button" onClick={() => void store.run('show.strike', { name, struck: false })}>
            Bring it back
          </button>
        </div>
      ))}
    </section>
  );
});

function Keepsakes({ tables }: { tables: TablesView }) {
  return (
    <>
      <button type="button" onClick={() => void saveResultsCard(tables)}>
        Results card…
      </button>
      <button type="button" onClick={() => void store.run('evening.recap')}>
        Recap as a web page…
      </button>
      <button type="button" onClick={() => void store.run('evening.export')}>
        Export…
      </button>
    </>
  );
}

export default observer(function TablesPanel() {
  const [isSeason, setIsSeason] = useState(false);
  const { tables } = store.host;
  if (!tables) return null;
  return (
    <div className={shared.list}>
      <div className={shared.row}>
        <div className={shared.segments} role="group" aria-label="Which table">
          {['Tonight', 'The season'].map((label, index) => (
            <label key={label}>
              <input
                type="radio"
                name="table"
                checked={isSeason === (index === 1)}
                onChange={() => setIsSeason(index === 1)}
              />{' '}
              {label}
            </label>
          ))}
        </div>
        <span className={shared.spacer} />
        {!isSeason && tables.standings.rows.some(({ hasResult }) => hasResult) && (
          <Keepsakes tables={tables} />
        )}
      </div>
      {isSeason ? <SeasonTables page={tables.season} /> : <Tonight tables={tables} />}
    </div>
  );
});
