import { observer } from 'mobx-react-lite';
import { store } from '../../link/store';

/** Offers the evening's players to any name field that has `list="evening-players"`. */
export const EveningNames = observer(function EveningNames() {
  return (
    <datalist id="evening-players">
      {[...new Set(store.host.evening.roster)].filter(Boolean).map((name) => (
        <option key={name}>{name}</option>
      ))}
    </datalist>
  );
});
