import { observer } from 'mobx-react-lite';
import { formatMoney, parseAmount, plural } from '@shared/kit/money';
import { LIMITS } from '@shared/limits';
import type { TablesView } from '@shared/protocol/tables';
import { store } from '../../link/store';
import { ActionButton } from '../ActionButton';
import shared from '../panels/panels.module.css';
import { DraftInput } from '../people/DraftInput';
import { readPoints } from './points';
import { classes } from '../../stage/classes';
import { Place } from './Place';
import styles from './tables.module.css';

type Page = TablesView['season'];

const Rules = observer(function Rules({ page }: { page: Page }) {
  const { name, mostDays, mostTotal, games, leagueBy, leaguePoints, bestEvenings } = page;
  return (
    <section className={shared.list}>
      <h3>The league</h3>
      <div className={shared.row}>
        Name on air
        <DraftInput
          aria-label="Name on air"
          value={name}
          placeholder="The season"
          maxLength={LIMITS.nameLength}
          save={(text) => store.run('season.change', { name: text.trim() })}
        />
      </div>
      <div className={shared.row}>
        Each evening gives
        <select
          aria-label="Each evening gives"
          value={leagueBy}
          onChange={({ target }) =>
            void store.run('season.change', { leagueBy: target.value === 'points' ? 'points' : 'place' })
          }
        >
          <option value="place">points for its places</option>
          <option value="points">its own points</option>
        </select>
        {leagueBy === 'place' && (
          <DraftInput
            aria-label="League points by place"
            size={10}
            value={leaguePoints.join(', ')}
            save={(text) => store.run('season.change', { leaguePoints: readPoints(text) })}
          />
        )}
      </div>
      <div className={shared.row}>
        Count only the best
        <DraftInput
          aria-label="Count only the best"
          size={4}
          placeholder="all"
          value={String(bestEvenings ?? '')}
          save={(text) => store.run('season.change', { bestEvenings: readPoints(text)[0] ?? null })}
        />
        evenings
      </div>
      <h3>Champions</h3>
      {games.map(({ id, title, returns, champions }) => (
        <div key={id} className={shared.row} data-champions={id}>
          <label className={shared.row}>
            <input
              type="checkbox"
              checked={returns}
              onChange={({ target }) =>
                void store.run('season.change', { returns: { [id]: target.checked } })
              }
            />
            The winner of {title} comes back
          </label>
          {returns &&
            champions.map((each) => (
              <b key={each.person}>
                {each.name}: {plural(each.days, 'day')}, {formatMoney(each.total)}
                {each.isRetired && ', retired'}
              </b>
            ))}
        </div>
      ))}
      <label className={shared.row}>
        A champion retires after
        <select
          value={mostDays}
          onChange={({ target }) => void store.run('season.change', { mostDays: Number(target.value) })}
        >
          {[...new Set([1, 2, 3, 4, 5, 6, 8, 10, 20, 99, mostDays])].map((days) => (
            <option key={days} value={days}>
              {plural(days, 'win')}
            </option>
          ))}
        </select>
      </label>
      <div className={shared.row}>
        or on reaching
        <DraftInput
          aria-label="Or on reaching"
          value={mostTotal === null ? '' : formatMoney(mostTotal)}
          placeholder="no set total"
          // Text that isn't an amount is sent as 0, so that the main process refuses it.
          save={(text) =>
            store.run('season.change', { mostTotal: text.trim() === '' ? null : (parseAmount(text) ?? 0) })
          }
        />
      </div>
      <div className={shared.row}>
        <ActionButton id="season.new" look="inline" />
      </div>
    </section>
  );
});

const League = observer(function League({ page: { evenings, league } }: { page: Page }) {
  return (
    <section className={shared.list}>
      <h3>The table, after {plural(evenings, 'evening')}</h3>
      <div className={shared.row}>
        <ActionButton id="season.table" look="inline" />
        <button type="button" onClick={() => void store.run('season.export')}>
          Export as CSV…
        </button>
      </div>
      {league.length === 0 && <p className={shared.soft}>Each evening's standings count here.</p>}
      <table className={classes(shared.table, styles.standings)} data-season-table>
        <tbody>
          {league.map(({ id, place, name, points, played, wins, total, movement, isNew }) => (
            <tr key={id}>
              <Place place={place} points={points} />
              <td className={shared.soft}>
                {isNew ? 'new' : movement ? `${movement > 0 ? '▲' : '▼'} ${Math.abs(movement)}` : ''}
              </td>
              <th scope="row">{name}</th>
              <td>
                <b>{plural(points, 'point')}</b>
              </td>
              <td className={shared.soft}>
                {played > 0 && `${plural(wins, 'win')} in ${plural(played, 'game')}`}
              </td>
              <td className={shared.soft}>{total > 0 && formatMoney(total)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
});

const Records = observer(function Records({ page: { records } }: { page: Page }) {
  return (
    <section className={shared.list}>
      <h3>Records</h3>
      <table className={shared.table} data-season-records>
        <tbody>
          {records.map(({ title, name, figure, isMoney }) => (
            <tr key={title}>
              <th scope="row">{title}</th>
              <td>{name}</td>
              <td>{isMoney ? formatMoney(figure) : figure}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className={shared.row}>
        <ActionButton id="season.records" look="inline" />
      </div>
    </section>
  );
});

export function SeasonTables({ page }: { page: Page }) {
  return (
    <div className={shared.columns}>
      <League page={page} />
      <div className={shared.stack}>
        <Rules page={page} />
        <Records page={page} />
      </div>
    </div>
  );
}
