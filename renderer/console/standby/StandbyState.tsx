import { CircleCheck, TriangleAlert } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { store } from '../../link/store';
import styles from './Standby.module.css';

export const StandbyState = observer(function StandbyState() {
  const { state, says } = store.host.standby.connection;
  const Icon = state === 'up' ? CircleCheck : TriangleAlert;
  return (
    <p className={styles.state} role="status" data-standby={state}>
      <Icon size={28} /> {says}
    </p>
  );
});
