import { observer } from 'mobx-react-lite';
import { Fragment } from 'react';
import { formatMoney } from '@shared/kit/money';
import { at } from '@shared/lists';
import { keepFocus } from '../../../console/actions';
import { answersAreHidden, ON_CARD } from '../../../console/answers';
import { aim } from '../../../console/step/take';
import { store } from '../../../link/store';
import { game, host } from '../view';
import styles from './Grid.module.css';
import { StepClock } from '../../../console/step/StepClock';

const Squares = observer(function Squares() {
  const { categories, namedCategory } = game();
  const pick = (event: React.MouseEvent, category: number, row: number): void => {
    const step = aim.stepOf(event);
    if (step !== undefined)
      void store.send({ type: 'command', id: 'clue.pick', args: { category, row }, step });
  };
  return (
    <div className={styles.board} role="group" aria-label="The board">
      {categories.map(({ title, clues }, index) => (
        <Fragment key={index}>
          <b
            style={{ gridArea: `1 / ${index + 1}` }}
            title={title}
            aria-current={namedCategory === index + 1 || undefined}
          >
            {title}
          </b>
          {clues.map(({ value, played }, row) => (
            <button
              key={row}
              type="button"
              tabIndex={-1}
              style={{ gridArea: `${row + 2} / ${index + 1}` }}
              disabled={played}
              aria-label={`${title} for ${formatMoney(value)}`}
              onMouseDown={keepFocus}
              onClick={(event) => pick(event, index + 1, row + 1)}
            >
              {formatMoney(value)}
            </button>
          ))}
        </Fragment>
      ))}
    </div>
  );
});

const Finalists = observer(function Finalists() {
  // The presenter reads this card aloud, so the amounts are hidden until they are being shown.
  const isHidden = answersAreHidden() || (ON_CARD && game().phase !== 'showing');
  return (
    <table className={styles.finalists} aria-label="The final">
      <tbody>
        {host().finalists.map(({ player, stake, written }) => (
          <tr key={player}>
            <th scope="row">{at(game().players, player - 1).name}</th>
            <td>
              {stake === null ? 'No stake yet' : isHidden ? 'Has staked' : `Stakes ${formatMoney(stake)}`}
            </td>
            <td dir="auto">{written && (isHidden ? 'Has written' : written)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
});

export const Details = observer(function Details() {
  const { phase, clock } = game();
  const { boards, hasFinal } = host();
  if (phase === 'ready')
    return (
      boards > 0 && (
        <p>
          This game has {boards === 1 ? 'one board' : `${boards} boards`} and {hasFinal ? 'a' : 'no'} final.
        </p>
      )
    );
  if (phase === 'armed') return clock && <StepClock clock={clock} />;
  if (phase === 'picking') return store.host.step.player !== null && <Squares />;
  return ['stakes', 'writing', 'showing'].includes(phase) && <Finalists />;
});
