import { say } from '@shared/games/tik-tak-kno/words';
import { observer } from 'mobx-react-lite';
import { markOf } from '@shared/games/tik-tak-kno/rules/grid';
import { formatNumber, plural } from '@shared/kit/money';
import { at } from '@shared/lists';
import { classes, vars } from '../../../stage/classes';
import { ComputerTag } from '../../../stage/ComputerTag';
import { Counter } from '../../../stage/Counter';
import { FitText } from '../../../stage/FitText';
import { seatColor } from '../../../stage/podiums';
import { celebrated, game } from '../view';
import { Mark } from './Mark';
import { MasterFace, MOODS } from './MasterFace';
import styles from './Tower.module.css';
import { common } from '@shared/kit/common-words';

const STATUS: Partial<Record<string, 'firstUp' | 'toPick' | 'toAnswer'>> = {
  ready: 'firstUp',
  picking: 'toPick',
  master: 'toPick',
  asking: 'toAnswer',
  stopped: 'toAnswer',
};

const Status = observer(function Status({ player }: { player: number }) {
  const { turn, situation, verdict } = game();
  const points = verdict?.points[player - 1];
  const status = turn === player && STATUS[situation];
  const text =
    celebrated() === player ? common('winner') : points ? `+${formatNumber(points)}` : status && say(status);
  return (
    <div className={classes(styles.status, text && styles.on)}>
      {text && <FitText text={text} width={250} height={56} ink="dark" />}
    </div>
  );
});

/** A player's side of the stage. */
export const Tower = observer(function Tower({ player }: { player: number }) {
  const { players, turn, mode, taunt, squares } = game();
  const { name, score } = at(players, player - 1);
  const mark = markOf(player);
  const isMaster = mode === 'master' && player === 2;
  const held = squares.filter(({ owner }) => owner === mark).length;
  return (
    <section
      className={classes(styles.tower, (turn === player || celebrated() === player) && styles.lit)}
      style={{ [player === 1 ? 'left' : 'right']: 26, ...vars({ seat: seatColor(player) }) }}
      data-player={player}
    >
      <div className={styles.emblem}>
        {isMaster ? (
          <MasterFace mood={MOODS[taunt?.when ?? 'hello']} size={290} />
        ) : (
          <Mark mark={mark} size={270} />
        )}
      </div>
      {isMaster && taunt?.text ? (
        <blockquote className={styles.bubble} data-taunt>
          <FitText
            text={taunt.text}
            width={276}
            height={196}
            largest={48}
            mostLines={7}
            lineHeight={1.04}
            ink="plain"
          />
        </blockquote>
      ) : (
        <div className={styles.held} role="img" aria-label={plural(held, 'square')}>
          {squares.map(({ owner }, index) => (
            <i key={index} className={classes(owner === mark && styles.mine)} />
          ))}
        </div>
      )}
      <h2>
        <FitText text={name} width={286} height={120} largest={72} mostLines={3} />
      </h2>
      <ComputerTag player={player} />
      <div className={styles.score} data-score>
        <Counter value={score} format={formatNumber} width={260} height={88} ink="gold" />
      </div>
      <Status player={player} />
    </section>
  );
});
