import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { classes } from '../../../stage/classes';
import styles from './Studio.module.css';
import { jotto } from '../view';

/** Gives a screen the border colour, and takes all its colour away in monochrome. */
export const Studio = observer(function Studio({
  screen,
  children,
}: {
  screen?: string;
  children: ReactNode;
}) {
  const { mono, border } = jotto();
  return (
    <div className={classes(styles.studio, mono && styles.mono)} data-screen={screen} data-border={border}>
      {children}
    </div>
  );
});
