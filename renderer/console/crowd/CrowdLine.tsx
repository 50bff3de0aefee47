import { observer } from 'mobx-react-lite';
import { store } from '../../link/store';
import { ActionButton } from '../ActionButton';
import { keepFocus } from '../actions';
import shared from '../panels/panels.module.css';
import { Claims } from '../people/Claims';

/** The crowd's status, under the preview. It shows how many have answered, but never their answers. */
export const CrowdLine = observer(function CrowdLine() {
  const { crowd } = store.audience.presentation;
  const { held } = store.host.people;
  const { lan } = store.host.server;
  if (!crowd) return null;
  return (
    <>
      <div className={shared.row} data-crowd-line>
        <ActionButton id="crowd" look="inline">
          Crowd {crowd.answered !== null && `${crowd.answered}/`}
          {crowd.count}
        </ActionButton>
        {held > 0 && (
          <ActionButton id="people" look="inline">
            {held} to approve
          </ActionButton>
        )}
        <ActionButton id="crowd.code" look="inline" />
        <ActionButton id="crowd.leaders" look="inline" />
        {crowd.teams.length > 0 && <ActionButton id="crowd.teams" look="inline" />}
      </div>
      {crowd.open && !crowd.address && (
        <div className={shared.row} data-shut>
          <span className={shared.warning}>
            {lan ? 'No phone can join: this computer is on no network.' : 'No phone can join yet.'}
          </span>
          {!lan && (
            <button
              type="submit"
              tabIndex={-1}
              onMouseDown={keepFocus}
              onClick={() => void store.run('network.set', { on: true })}
            >
              Open to this network
            </button>
          )}
        </div>
      )}
      {store.host.panel !== 'people' && <Claims most={1} />}
    </>
  );
});
