import { observer } from 'mobx-react-lite';
import { lazy, useState } from 'react';
import { common, inCrowd, onPhone } from '@shared/kit/common-words';
import { formatNumber } from '@shared/kit/money';
import { LIMITS } from '@shared/limits';
import type { DoorView, KeypadView } from '@shared/protocol/phone';
import { OFFLINE } from '../link/socket';
import { classes, vars } from '../stage/classes';
import { answerColor, AnswerTag } from '../stage/question/AnswerTag';
import { ClockBar } from '../stage/question/ClockBar';
import { Choices } from './Choices';
import { Final } from './Final';
import own from './Guest.module.css';
import styles from './Phone.module.css';
import type { PhoneStore } from './phone';

function Door({
  phone,
  view: { title, open, teams, madeUp, wasRemoved },
}: {
  phone: PhoneStore;
  view: DoorView;
}) {
  const [name, setName] = useState('');
  const [team, setTeam] = useState('');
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
              {inCrowd('yourName')}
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
                <option value=" ">{inCrowd('noTeam')}</option>
              </select>
            </label>
          )}
          <button type="submit">{inCrowd('join')}</button>
          <span role="alert">{error}</span>
        </>
      )}
    </form>
  );
}

function Result({
  result: { verdict, points, answer },
  isSmall,
}: {
  result: NonNullable<KeypadView['result']>;
  isSmall: boolean;
}) {
  return (
    <div className={classes(own.card, isSmall && own.small)} data-result={verdict}>
      <b>{verdict === 'none' ? inCrowd('noAnswer') : common(verdict)}</b>
      <span dir="auto">
        {verdict === 'right' ? `+${formatNumber(points)}` : inCrowd('itWas', { answer })}
      </span>
    </div>
  );
}

const Answering = observer(function Answering({
  phone,
  poll,
  view,
}: {
  phone: PhoneStore;
  poll: NonNullable<KeypadView['poll']>;
  view: KeypadView;
}) {
  const index = (view.picked ?? phone.sending?.choice ?? 0) - 1;
  const picked = poll.choices[index];
  if (!picked && poll.isClosed)
    return (
      <div className={own.card}>
        <span>{inCrowd('tooLate')}</span>
      </div>
    );
  if (!picked)
    return (
      <Choices
        phone={phone}
        view={{
          columns: 1,
          choices: poll.choices.map((choice, answer) => ({ ...choice, answer, id: String(answer + 1) })),
        }}
      />
    );
  return (
    <div
      className={own.card}
      style={{ background: answerColor(index) }}
      data-picked={view.picked ?? undefined}
    >
      <i aria-hidden>
        <AnswerTag index={index} tag={picked.tag} />
      </i>
      <b dir="auto">{picked.label}</b>
      <span>{view.picked ? inCrowd(view.isStored ? 'lockedIn' : 'notStored') : '…'}</span>
    </div>
  );
});

function Playing({ phone, view, offline }: { phone: PhoneStore; view: KeypadView; offline: boolean }) {
  const { name, team, alias, isSittingOut, points, place, teamPlace, poll, result } = view;
  const status =
    poll?.text ?? (alias ? inCrowd('waits', { name: alias }) : isSittingOut ? onPhone('sittingOut') : '');
  return (
    <>
      <div className={styles.facts}>
        <header>
          <h1 dir="auto">{name}</h1>
          <strong data-score>{formatNumber(points)}</strong>
        </header>
        <div className={own.places} data-place>
          <span>{points > 0 || result ? inCrowd('place', { place }) : ''}</span>
          <span dir="auto">
            {team}
            {teamPlace !== null && (points > 0 || result) && ` · ${inCrowd('place', { place: teamPlace })}`}
          </span>
        </div>
        <div className={styles.clock}>{poll?.clock && <ClockBar {...poll.clock} />}</div>
        <p
          role="status"
          dir="auto"
          className={classes(offline && styles.offline, status.length > 120 && styles.long)}
        >
          {offline ? onPhone('reconnecting') : status}
        </p>
      </div>
      <div className={styles.controls}>
        {result && <Result key={result.id} result={result} isSmall={poll !== null} />}
        {poll && <Answering phone={phone} poll={poll} view={view} />}
        {!poll && !result && (
          <div className={own.card}>
            <b>{inCrowd('youAreIn')}</b>
          </div>
        )}
      </div>
    </>
  );
}

// Loaded apart, so that a hall's many guests fetch only what they use.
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
      {view?.kind === 'keypad' && <Playing phone={phone} view={view} offline={!connected} />}
      {view?.kind === 'final' && <Final view={view} />}
      {view?.kind === 'door' && (hasCode ? <p>{onPhone('noSeat')}</p> : <Door phone={phone} view={view} />)}
      {(!view || view.kind === 'door') && !connected && (
        <p role="status">{onPhone(view ? 'reconnecting' : 'connecting')}</p>
      )}
    </main>
  );
});
