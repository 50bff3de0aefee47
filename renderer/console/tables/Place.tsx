import styles from './tables.module.css';

/** A place in a table. The first three get a medal once they have scored. */
export function Place({ place, points }: { place: number; points: number }) {
  return (
    <td className={styles.place}>
      <span data-medal={points > 0 && place <= 3 ? place : undefined}>{place}</span>
    </td>
  );
}
