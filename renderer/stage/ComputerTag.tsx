import { observer } from 'mobx-react-lite';
import { store } from '../link/store';
import styles from './ComputerTag.module.css';
import { common } from '@shared/kit/common-words';

/** Tells the audience that the computer plays this seat. It stands on the nearest positioned box. */
export const ComputerTag = observer(function ComputerTag({ player }: { player: number }) {
  return (
    store.audience.podiums[player - 1]?.human === false && (
      <span className={styles.tag} data-computer>
        {common('computer')}
      </span>
    )
  );
});
