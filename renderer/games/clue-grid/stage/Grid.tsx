import { observer } from 'mobx-react-lite';
import { formatMoney } from '@shared/kit/money';
import { at } from '@shared/lists';
import { classes, vars } from '../../../stage/classes';
import { FitText } from '../../../stage/FitText';
import { useEntrance } from '../../../stage/hooks';
import { game } from '../view';
import { colorOf, GAP, gridShape } from './geometry';
import styles from './Wall.module.css';

const Column = observer(function Column({ index }: { index: number }) {
  const { categories, namedCategory } = game();
  const { title, clues } = at(categories, index);
  const { width, head, height } = gridShape();
  const isNamed = namedCategory === index + 1;
  return (
    <section
      className={classes(styles.column, isNamed && styles.named)}
      style={{ width, gap: GAP, ...vars({ own: colorOf(index) }) }}
      data-category={index + 1}
      aria-current={isNamed || undefined}
    >
      <h2 className={classes(clues.every(({ played }) => played) && styles.spent)} style={{ height: head }}>
        <FitText
          text={title.toUpperCase()}
          width={width - 36}
          height={head - 32}
          largest={58}
          mostLines={3}
          ink={isNamed ? 'dark' : 'light'}
        />
      </h2>
      {clues.map(({ value, played }, row) => (
        <div
          key={row}
          className={classes(styles.screen, played && styles.played)}
          style={{ height }}
          data-played={played || undefined}
        >
          {!played && (
            <FitText text={formatMoney(value)} width={width - 48} height={height * 0.76} largest={170} />
          )}
        </div>
      ))}
    </section>
  );
});

export const Grid = observer(function Grid() {
  const { categories, clue } = game();
  return (
    <>
      <div className={styles.grid} style={{ gap: GAP }} aria-hidden={clue !== null}>
        {categories.map((_, index) => (
          <Column key={index} index={index} />
        ))}
      </div>
      {useEntrance() && <i className={styles.shutter} style={vars({ columns: categories.length })} />}
    </>
  );
});
