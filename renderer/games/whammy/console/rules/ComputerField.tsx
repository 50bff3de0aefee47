import { range } from 'es-toolkit';
import { useEffect, useState } from 'react';
import { MOST_SEATS } from '@shared/kit/seats';
import styles from '../../../../console/panels/panels.module.css';
import type { Props } from './fields';

/** A Computer tick carried over from the last show is cleared if the name changes, unless the host has set it here. */
export function ComputerField({
  player,
  name,
  mode,
  options,
  change,
}: Props & { player: number; name: string }) {
  const [touched, setTouched] = useState(false);
  const [lastName] = useState(name);
  const isLeftOver = !touched && name !== lastName;
  const [cameTicked] = useState(options.computers[player - 1]);
  const tick = (on: boolean): void =>
    change({
      computers: range(MOST_SEATS).map((index) =>
        index === player - 1 ? on : options.computers[index] === true,
      ),
    });
  useEffect(() => {
    if (isLeftOver && cameTicked && options.computers[player - 1]) tick(false);
  });
  if (mode === 'manual') return null;
  return (
    <label className={styles.row}>
      <input
        type="checkbox"
        checked={options.computers[player - 1] === true}
        onChange={({ target }) => {
          setTouched(true);
          tick(target.checked);
        }}
      />
      Computer
    </label>
  );
}
