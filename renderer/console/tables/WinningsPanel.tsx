import { observer } from 'mobx-react-lite';
import { slotOf } from '@shared/formats/media';
import { formatMoney } from '@shared/kit/money';
import { store } from '../../link/store';
import { ActionButton } from '../ActionButton';
import { workbench } from '../editor/workbench';
import { MediaSlots } from '../own-show/MediaSlots';
import shared from '../panels/panels.module.css';
import { prefer } from '../panels/preferences';
import { browse } from '../transfer';
import { openPage } from '../workspaces';

const Stock = observer(function Stock() {
  const { stock, drawPrizes } = store.host;
  const titled = stock.map(({ name, quantity, left, isOurs }) => [
    slotOf(name),
    isOurs
      ? `${name} (for play)`
      : quantity === undefined
        ? name
        : `${name}: ${Math.max(0, left ?? 0)} of ${quantity} left`,
  ]);
  return (
    <section className={shared.list}>
      <h3>Prizes and their pictures</h3>
      <div className={shared.row}>
        <button type="button" onClick={() => browse({ as: 'prizes', item: null })}>
          Load the evening's prize list…
        </button>
        <button
          type="button"
          onClick={() => void workbench.open({ kind: 'prizes' }).then(() => openPage('editor'))}
        >
          Type a new one
        </button>
      </div>
      <span className={shared.soft}>
        One list serves every game and draw. A prize with no quantity never runs out. What a player or the Big
        Bank holds is out until the next game.
      </span>
      <MediaSlots
        kind="pictures"
        slots={
          Object.fromEntries([...drawPrizes.map((name) => [slotOf(name), name]), ...titled]) as Record<
            string,
            string
          >
        }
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
            {winnings.map(({ name, game, prizes, cash, draw }, index) => (
              <tr key={index}>
                <th scope="row">{name}</th>
                <td className={shared.soft}>{game}</td>
                <td>{!draw && (cash === undefined ? 'so far' : formatMoney(cash))}</td>
                <td>{prizes.join(', ')}</td>
                <td className={shared.buttons}>
                  {draw && (
                    <button
                      type="button"
                      aria-label={`Take back ${name}'s win`}
                      onClick={() => void store.run('draw.strike', { key: draw })}
                    >
                      Take back
                    </button>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <Stock />
    </div>
  );
});
