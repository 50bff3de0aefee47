import { formatMoney, parseAmount, plural } from '@shared/kit/money';
import { LIMITS } from '@shared/limits';
import type { SeasonView } from '@shared/protocol/season';
import { observer } from 'mobx-react-lite';
import { store } from '../../link/store';
import { ActionButton } from '../ActionButton';
import shared from '../panels/panels.module.css';
import { DraftInput } from './DraftInput';

type Page = NonNullable<SeasonView['page']>;

const Rules = observer(function Rules({ page }: { page: Page }) {
  const { name, mostDays, mostTotal, games } = page;
  return (
    <section className={shared.list}>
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
              <b key={each.name}>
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
          // What is no amount is sent as 0, which is refused.
          save={(text) =>
            store.run('season.change', { mostTotal: text.trim() === '' ? null : (parseAmount(text) ?? 0) })
          }
        />
      </div>
      <div className={shared.row}>
        <button type="button" onClick={() => void store.run('season.export')}>
          Export as CSV…
        </button>
        <ActionButton id="season.new" look="inline" />
      </div>
    </section>
  );
});

export default observer(function SeasonPanel() {
  const { page } = store.host.season;
  if (!page) return null;
  return (
    <div className={shared.columns}>
      <Rules page={page} />
      <section className={shared.list}>
        <div className={shared.row}>
          <b>Records</b> <ActionButton id="season.records" look="inline" />
        </div>
        <table className={shared.table} data-season-records>
          <tbody>
            {page.records.map(({ title, name, figure, isMoney }) => (
              <tr key={title}>
                <th scope="row">{title}</th>
                <td>{name}</td>
                <td>{isMoney ? formatMoney(figure) : figure}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <div className={shared.row}>
          <b>The table, after {plural(page.evenings, 'evening')}</b>{' '}
          <ActionButton id="season.table" look="inline" />
        </div>
        {page.table.length === 0 && (
          <p className={shared.soft}>
            Finished games of {page.games.map(({ title }) => title).join(', ')} count here.
          </p>
        )}
        <table className={shared.table} data-season-table>
          <tbody>
            {page.table.map(({ place, name, games, wins, total }) => (
              <tr key={name}>
                <td>{place}</td>
                <th scope="row">{name}</th>
                <td>
                  {plural(wins, 'win')} in {plural(games, 'game')}
                </td>
                <td>{formatMoney(total)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </div>
  );
});
