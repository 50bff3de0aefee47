import { observer } from 'mobx-react-lite';
import { lazy, useState } from 'react';
import { inCrowd, onPhone } from '@shared/kit/common-words';
import { LIMITS } from '@shared/limits';
import type { DoorView } from '@shared/protocol/phone';
import { OFFLINE } from '../link/socket';
import { classes, vars } from '../stage/classes';
import { Final } from './Final';
import own from './Guest.module.css';
import { Keypad } from './Keypad';
import styles from './Phone.module.css';
import type { PhoneStore } from './phone';

function Door({
  phone,
  view: { title, open, teams, madeUp, wasRemoved, joinAs },
}: {
  phone: PhoneStore;
  view: DoorView;
}) {
  const [name, setName] = useState('');
  // The QR code on a table's card includes the team's name in the URL.
  const [team, setTeam] = useState(new URLSearchParams(location.search).get('team') ?? '');
  const [error, setError] = useState('');
  const join = async (): Promise<void> => {
    const outcome = await phone.join(name, team);
    setError(outcome.ok ? '' : outcome === OFFLINE ? onPhone('reconnecting') : outcome.error);
  };
  return (
    <form
      className={own.door}
      onSubmit={(event) => {
        event.preventDefault();
        void join();
      }}
    >
      <b dir="auto">{title}</b>
      <h1>{inCrowd('playAlong')}</h1>
      {wasRemoved && <span>{inCrowd('removed')}</span>}
      {!open && <span>{inCrowd('closed')}</span>}
      {open && (
        <>
          {madeUp ? (
            <span>{inCrowd('getsName')}</span>
          ) : (
            <label>
              {inCrowd(joinAs === 'teams' ? 'teamName' : 'yourName')}
              <input
                dir="auto"
                value={name}
                maxLength={LIMITS.nameLength}
                autoComplete="off"
                autoCorrect="off"
                autoCapitalize="words"
                enterKeyHint="go"
                onChange={({ target }) => setName(target.value)}
              />
            </label>
          )}
          {teams.length > 0 && (
            <label>
              {inCrowd('yourTeam')}
              <select required value={team} onChange={({ target }) => setTeam(target.value)}>
                <option value="" disabled>
                  …
                </option>
                {teams.map((each) => (
                  <option key={each}>{each}</option>
                ))}
                {joinAs !== 'members' && <option value=" ">{inCrowd('noTeam')}</option>}
              </select>
            </label>
          )}
          {teams.length === 0 && joinAs === 'members' && !madeUp && (
            <label>
              {inCrowd('yourTeam')}
              <input
                dir="auto"
                required
                value={team}
                maxLength={LIMITS.nameLength}
                autoComplete="off"
                autoCorrect="off"
                onChange={({ target }) => setTeam(target.value)}
              />
            </label>
          )}
          <button type="submit">{inCrowd('join')}</button>
          <span role="alert">{error}</span>
        </>
      )}
    </form>
  );
}

// Loaded lazily, so that the many guests without seats don't download it.
const SeatPhone = lazy(() => import('./SeatPhone'));

export const Phone = observer(function Phone({ phone }: { phone: PhoneStore }) {
  const { view, connected, look, hasCode } = phone;
  if (view?.kind === 'seat') return <SeatPhone phone={phone} view={view} />;
  return (
    <main
      data-look={look}
      className={classes(view && view.kind !== 'door' ? styles.phone : styles.empty, own.guest)}
      style={vars({ seat: view?.kind === 'keypad' && hasCode ? view.color : 'var(--pop)' })}
    >
      {view?.kind === 'keypad' && <Keypad phone={phone} view={view} />}
      {view?.kind === 'final' && <Final view={view} />}
      {view?.kind === 'door' && (hasCode ? <p>{onPhone('noSeat')}</p> : <Door phone={phone} view={view} />)}
      {(!view || view.kind === 'door') && !connected && (
        <p role="status">{onPhone(view ? 'reconnecting' : 'connecting')}</p>
      )}
    </main>
  );
});
