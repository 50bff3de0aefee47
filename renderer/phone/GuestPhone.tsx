import { common, inCrowd, onPhone } from '@shared/kit/common-words';
import { formatNumber } from '@shared/kit/money';
import { LIMITS } from '@shared/limits';
import type { DoorView, GuestView } from '@shared/protocol/guest';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { OFFLINE } from '../link/socket';
import { classes, vars } from '../stage/classes';
import { answerColor, AnswerTag } from '../stage/question/AnswerTag';
import { ClockBar } from '../stage/question/ClockBar';
import { Choices } from './Choices';
import { GuestStore } from './guest';
import own from './Guest.module.css';
import styles from './Phone.module.css';

function Door({
  guest,
  view: { title, open, teams, madeUp, wasRemoved },
}: {
  guest: GuestStore;
  view: DoorView;
}) {
  const [name, setName] = useState('');
  const [team, setTeam] = useState('');
  const [error, setError] = useState('');
  const join = async (): Promise<void> => {
    const outcome = await guest.join(name, team);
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
  result: NonNullable<GuestView['result']>;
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
  guest,
  poll,
}: {
  guest: GuestStore;
  poll: NonNullable<GuestView['poll']>;
}) {
  const index = (poll.picked ?? guest.sending?.choice ?? 0) - 1;
  const picked = poll.choices[index];
  if (!picked)
    return (
      <Choices
        seat={guest}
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
      data-picked={poll.picked ?? undefined}
    >
      <i aria-hidden>
        <AnswerTag index={index} tag={picked.tag} />
      </i>
      <b dir="auto">{picked.label}</b>
      <span>{poll.picked ? inCrowd('lockedIn') : '…'}</span>
    </div>
  );
});

function Playing({ guest, view, offline }: { guest: GuestStore; view: GuestView; offline: boolean }) {
  const { name, team, standIn, points, place, teamPlace, poll, result } = view;
  const status = poll?.text ?? (standIn ? inCrowd('waits', { name: standIn }) : '');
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
        {poll && <Answering guest={guest} poll={poll} />}
        {!poll && !result && (
          <div className={own.card}>
            <b>{inCrowd('youAreIn')}</b>
          </div>
        )}
      </div>
    </>
  );
}

/** A guest who is given a seat plays it on the same page, and comes back to the crowd after. */
export const GuestPhone = observer(function GuestPhone({
  guest,
  seatFor,
}: {
  guest: GuestStore;
  seatFor: (code: string) => ReactNode;
}) {
  const { message, connected, look } = guest;
  if (message?.type === 'guest' && message.view.seatToken) return seatFor(message.view.seatToken);
  return (
    <main
      key={look}
      className={classes(message?.type === 'guest' ? styles.phone : styles.empty, own.guest)}
      style={vars({ seat: 'var(--pop)' })}
    >
      {message?.type === 'guest' && <Playing guest={guest} view={message.view} offline={!connected} />}
      {message?.type === 'door' && <Door guest={guest} view={message.view} />}
      {message?.type !== 'guest' && !connected && (
        <p role="status">{onPhone(message ? 'reconnecting' : 'connecting')}</p>
      )}
    </main>
  );
});
