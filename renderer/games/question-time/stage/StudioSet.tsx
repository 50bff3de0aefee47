import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { classes } from '../../../stage/classes';
import { Backdrop } from '../../../stage/Stage';
import { quiz } from '../view';
import styles from './StudioSet.module.css';

/** The lit wall behind a screen: sea green for round 1, and sunset for round 2. */
export const StudioSet = observer(function StudioSet({
  screen,
  children,
}: {
  screen: string;
  children: ReactNode;
}) {
  return (
    <div className={classes(styles.screen, quiz().isFinal && styles.second)} data-screen={screen}>
      <Backdrop className={styles.wall} />
      {children}
    </div>
  );
});
