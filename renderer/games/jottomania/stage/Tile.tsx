import { classes, vars } from '../../../stage/classes';
import { useEntrance } from '../../../stage/hooks';
import styles from './Tile.module.css';

interface TileProps {
  letter: string;
  look: 'ivory' | 'gold' | 'dull' | 'hidden';
  /** Its place in a row of tiles that turn over one after another. */
  place?: number;
}

/** One glossy letter tile, as large as the type round it. */
export function Tile({ letter, look, place = 0 }: TileProps) {
  const enters = useEntrance();
  return (
    <span className={classes(styles.tile, styles[look], enters && styles.enters)} style={vars({ place })}>
      {letter}
    </span>
  );
}
