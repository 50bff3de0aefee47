import { observer } from 'mobx-react-lite';
import shared from '../panels/panels.module.css';
import { slotOf } from '@shared/formats/media';
import { formatMoney } from '@shared/kit/money';
import { store } from '../../link/store';
import { ActionButton } from '../ActionButton';
import { MediaSlots } from '../own-show/MediaSlots';
import { prefer } from '../panels/preferences';

const Stock = observer(function Stock() {
  const { stock } = store.host;
  if (stock.length === 0) return null;
  const titled = stock.map(({ name, quantity, left }) => [
    slotOf(name),
    quantity === undefined ? name : `${name}: ${Math.max(0, left ?? 0)} of ${quantity} left`,
  ]);
  return (
    <section>
      <h3>Prizes and their pictures</h3>
      <p className={shared.soft}>
        Give a prize a quantity in its list, under Edit. Without one it never runs out. What a player or the
        Big Bank holds is out until the next game.
      </p>
      <MediaSlots
        kind="pictures"
        slots={Object.fromEntries(titled) as Record<string, string>}
        own={store.host.media.pictures}
      />
    </section>
  );
});

export default observer(function WinningsPanel() {
  const { winnings, preferences } = store.host;
  return (
    <div className={shared.columns}>
      <section className={shared.list}>
        <h3>Who won what</h3>
        <label className={shared.row}>
          At the end of a game
          <select
            value={preferences.keepers}
            onChange={({ target }) =>
              prefer({ keepers: target.value === 'everyone' ? 'everyone' : 'winners' })
            }
          >
            <option value="winners">only the winner keeps their winnings</option>
            <option value="everyone">everyone keeps their winnings</option>
          </select>
        </label>
        <div className={shared.row}>
          <ActionButton id="winnings.show" look="inline" />
          <button type="button" onClick={() => void store.run('winnings.export')}>
            Export as CSV…
          </button>
        </div>
        {winnings.length === 0 && <p className={shared.soft}>Nobody has won anything yet.</p>}
        <table className={shared.table} data-winnings>
          <tbody>
            {winnings.map(({ name, game, prizes, cash }, index) => (
              <tr key={index}>
                <th scope="row">{name}</th>
                <td className={shared.soft}>{game}</td>
                <td>{cash === undefined ? 'so far' : formatMoney(cash)}</td>
                <td>{prizes.join(', ')}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <Stock />
    </div>
  );
});
