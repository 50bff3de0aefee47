import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { COLORS, inWords } from '@shared/games/dont-go-to-jail/rules/faces';
import { SETS } from '@shared/games/dont-go-to-jail/rules/scoring';
import { formatNumber } from '@shared/kit/money';
import { FitText } from '../../../stage/FitText';
import { classes, vars } from '../../../stage/classes';
import { jail } from '../view';
import styles from './Sets.module.css';

/** Shows each set's dice held and needed, and what the full set pays. */
export const Sets = observer(function Sets({
  scale,
  className,
}: {
  scale: number;
  className: string | undefined;
}) {
  const { sets } = jail();
  return (
    <ol className={classes(styles.sets, className)} style={{ fontSize: 10 * scale }}>
      {sets.map(({ property, held, needed }) => {
        const { points } = SETS[property];
        return (
          <li
            key={property}
            className={classes(held > 0 && styles.begun, held === needed && styles.full)}
            style={vars({ tint: COLORS[property] })}
            data-set={property}
          >
            <div className={styles.name}>
              <FitText
                text={inWords(property)}
                mostLines={2}
                width={104 * scale}
                height={62 * scale}
                largest={54 * scale}
              />
            </div>
            <div className={styles.count}>
              <span>
                {held}/{needed}
              </span>
              <div>
                {range(needed).map((pip) => (
                  <i key={pip} className={classes(pip < held && styles.lit)} />
                ))}
              </div>
            </div>
            <FitText
              text={formatNumber(points)}
              width={140 * scale}
              height={50 * scale}
              ink={held === needed ? 'dark' : 'gold'}
            />
          </li>
        );
      })}
    </ol>
  );
});
