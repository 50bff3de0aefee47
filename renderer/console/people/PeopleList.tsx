import { observer } from 'mobx-react-lite';
import { store } from '../../link/store';

/** Offers everyone's name to an input whose `list` is "people". */
export const PeopleList = observer(function PeopleList() {
  return (
    <datalist id="people">
      {store.host.people.present.map(({ id, name }) => (
        <option key={id}>{name}</option>
      ))}
    </datalist>
  );
});
