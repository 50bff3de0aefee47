import { describeHoldings } from '@shared/games/whammy/rules/car';
import { villainsIn } from '@shared/games/whammy/rules/shows';
import { formatMoney } from '@shared/kit/money';
import { at, groupsOf } from '@shared/lists';
import { observer } from 'mobx-react-lite';
import { ListedButton } from '../../../console/ActionButton';
import { Chance } from '../../../console/Chances';
import { store } from '../../../link/store';
import { classes, vars } from '../../../stage/classes';
import { seatColor, whammy, whammyHost } from '../view';

import styles from './PlayerPanel.module.css';

const Summary = observer(function Summary({ player }: { player: number }) {
  const podium = at(whammy().players, player - 1);
  return (
    <header>
      <h2 title={podium.name}>
        <b>{player}</b> {podium.name}
      </h2>
      <strong data-score>{formatMoney(podium.score)}</strong>
      <p>
        {(podium.out || podium.frozen) && <mark>{podium.out ? 'OUT' : 'FROZEN'}</mark>} <b>{podium.earned}</b>
        &nbsp;earned · <b>{podium.passed}</b>&nbsp;passed · <b>{podium.whammies}</b>&nbsp;
        {villainsIn(whammy(), podium.whammies)}
        {describeHoldings(podium).map((part) => ` · ${part}`)}
        <Chance player={player} lead=" · " />
      </p>
    </header>
  );
});

const USUAL = new Set([
  'score.add',
  'score.zero',
  'prize.list',
  'spins.add-earned',
  'marker.add',
  'light.on',
]);

const TINTS: Record<string, string> = { Scores: '#213a30', Prizes: '#352a45', Spins: '#203349' };

const WIPES = '#4a1d22';

const AddValue = observer(function AddValue() {
  return `Add value: ${formatMoney(whammy().currentValue)}`;
});

export const PlayerPanel = observer(function PlayerPanel({ player }: { player: number }) {
  const { allActions } = store.host.preferences;
  const own = store.host.actions.filter(
    ({ command, args, group }) =>
      args.player === player &&
      !whammyHost().idle.includes(command) &&
      (allActions ? group !== 'Referee' : USUAL.has(command)),
  );
  const inGroups = groupsOf(own, ({ group }) => group).flatMap(([, actions]) => actions);
  return (
    <section className={styles.panel} style={vars({ seat: seatColor(player) })} data-player={player}>
      <Summary player={player} />
      <div className={classes(styles.buttons, !allActions && styles.usual)}>
        {inGroups.map(({ id, command, group }) =>
          command === 'score.add' ? (
            <ListedButton key={id} id={id} look="main">
              <AddValue />
            </ListedButton>
          ) : (
            <ListedButton key={id} id={id} tint={command === 'score.zero' ? WIPES : TINTS[group]} />
          ),
        )}
      </div>
    </section>
  );
});
