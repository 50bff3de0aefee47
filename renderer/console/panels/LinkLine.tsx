import type { LinkState } from '@shared/protocol/link-state';
import { observer } from 'mobx-react-lite';
import styles from './panels.module.css';

/** How a link to another program stands, in words. */
export const LinkLine = observer(function LinkLine({ link: { state, says } }: { link: LinkState }) {
  return (
    <span role="status" className={state === 'down' ? styles.warning : styles.soft} data-link-state={state}>
      {state === 'up' && '✓ '}
      {says}
    </span>
  );
});
