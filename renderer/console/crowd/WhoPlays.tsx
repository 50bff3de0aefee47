import { observer } from 'mobx-react-lite';
import type { CrowdRules } from '@shared/protocol/crowd';
import { store } from '../../link/store';
import shared from '../panels/panels.module.css';

const WAYS: Record<CrowdRules['joinAs'], string> = {
  any: 'Everyone, in a team if they pick one',
  alone: 'Everyone alone',
  teams: 'A phone for each team',
  members: 'Everyone, in teams',
};

export const WhoPlays = observer(function WhoPlays() {
  return (
    <label className={shared.row}>
      Who plays
      <select
        value={store.host.crowd.rules.joinAs}
        onChange={({ target }) => {
          void store.run('crowd.change', { joinAs: target.value as CrowdRules['joinAs'] });
          // Give up the focus, so that keys go to the game again.
          if (store.host.panel === null) target.blur();
        }}
      >
        {Object.entries(WAYS).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
});
