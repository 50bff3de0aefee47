import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { common, inCrowd, onPhone } from '@shared/kit/common-words';
import { formatNumber } from '@shared/kit/money';
import type { KeypadView, PhoneResult } from '@shared/protocol/phone';
import { classes } from '../stage/classes';
import { ClockBar } from '../stage/question/ClockBar';
import { Answering, givenIn } from './Answering';
import own from './Guest.module.css';
import styles from './Phone.module.css';
import type { PhoneStore } from './phone';
import onSheet from './Sheet.module.css';

const SIGNS = { right: '✓', half: '½', wrong: '✗', none: '–' };

function Result({ result: { verdict, points, answer }, isSmall }: { result: PhoneResult; isSmall: boolean }) {
  return (
    <div className={classes(own.card, isSmall && own.small)} data-result={verdict}>
      {!isSmall && <i aria-hidden>{SIGNS[verdict]}</i>}
      <b>
        {verdict === 'none' ? inCrowd('noAnswer') : verdict === 'half' ? inCrowd('half') : common(verdict)}
      </b>
      <span dir="auto">
        {verdict === 'right' || verdict === 'half'
          ? `+${formatNumber(points)}`
          : inCrowd('itWas', { answer })}
      </span>
    </div>
  );
}

/** The round's answers, with their marks once those have been read out. */
function Sheet({ sheet, turnTo }: Pick<KeypadView, 'sheet'> & { turnTo: (id: number) => void }) {
  return (
    <ol className={onSheet.sheet} aria-label={inCrowd('yourSheet')}>
      {sheet.map((poll) => (
        <li key={poll.id} data-verdict={poll.result?.verdict}>
          <button type="button" disabled={poll.isClosed} onClick={() => turnTo(poll.id)}>
            <b>{poll.number}</b>
            <span dir="auto">
              {poll.given === null ? <em>{inCrowd('noAnswer')}</em> : givenIn(poll)}
              <small>
                {poll.result && poll.result.verdict !== 'right'
                  ? inCrowd('itWas', { answer: poll.result.answer })
                  : poll.text}
              </small>
            </span>
            <i>{poll.result && SIGNS[poll.result.verdict]}</i>
          </button>
        </li>
      ))}
    </ol>
  );
}

/** A participant's phone while they have no seat. */
export const Keypad = observer(function Keypad({ phone, view }: { phone: PhoneStore; view: KeypadView }) {
  const { name, team, alias, isSittingOut, points, place, teamPlace, result, sheet, offer, heading, isOver } =
    view;
  const onStage = view.poll?.id ?? 0;
  // The phone follows the host, unless its holder has turned to another question since, or is still typing.
  const [turned, setTurned] = useState<{ to: number; during: number | 'typing' }>();
  const open = sheet.filter(({ isClosed }) => !isClosed);
  const stays = turned?.during === 'typing' || turned?.during === onStage;
  const poll = (stays && open.find(({ id }) => id === turned.to)) || view.poll;
  const turnTo = (to: number): void => setTurned({ to, during: onStage });
  const unanswered = open.find(({ number = 0, given }) => given === null && number > (poll?.number ?? 0));
  const status =
    poll?.text ??
    (alias ? inCrowd('waits', { name: alias }) : isSittingOut ? onPhone('sittingOut') : heading);
  const isPlaced = points > 0 || (result !== null && sheet.length === 0);
  return (
    <>
      <div className={classes(styles.facts, poll?.form && onSheet.compact)}>
        <header>
          <h1 dir="auto">{name}</h1>
          <strong data-score>{formatNumber(points)}</strong>
        </header>
        <div className={own.places} data-place>
          <span>{isPlaced ? inCrowd('place', { place }) : ''}</span>
          <span dir="auto">
            {team}
            {teamPlace !== null && isPlaced && ` · ${inCrowd('place', { place: teamPlace })}`}
          </span>
        </div>
        {poll && open.length > 1 ? (
          <nav className={onSheet.numbers}>
            {open.map(({ id, number, given }) => (
              <button
                key={id}
                type="button"
                aria-current={id === poll.id}
                data-given={given !== null || undefined}
                onClick={() => turnTo(id)}
              >
                {number}
              </button>
            ))}
          </nav>
        ) : (
          <div className={styles.clock}>{poll?.clock && <ClockBar {...poll.clock} />}</div>
        )}
        <p
          role="status"
          dir="auto"
          className={classes(!phone.connected && styles.offline, status.length > 120 && styles.long)}
        >
          {phone.connected ? status : onPhone('reconnecting')}
        </p>
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- it only hears of the field inside it */}
      <div
        className={styles.controls}
        onInput={() => poll && setTurned({ to: poll.id, during: 'typing' })}
        onBlur={() => setTurned((now) => (now?.during === 'typing' ? undefined : now))}
        onSubmit={() => unanswered && turnTo(unanswered.id)}
      >
        {result && !isOver && (
          <Result key={result.id} result={result} isSmall={poll !== null || sheet.length > 0} />
        )}
        {poll && (
          <Answering
            key={poll.id}
            phone={phone}
            poll={poll}
            inWords={inCrowd(!view.isStored ? 'notStored' : poll.isRevisable ? 'canChange' : 'lockedIn')}
          />
        )}
        {!poll && sheet.length > 0 && <Sheet sheet={sheet} turnTo={turnTo} />}
        {!poll && offer && (
          <button
            type="button"
            className={onSheet.joker}
            disabled={!offer.isOpen}
            onClick={(event) => phone.isAimed(event) && phone.takeOffer()}
          >
            {offer.label}
          </button>
        )}
        {isOver && (
          <div
            className={classes(own.card, own.final)}
            data-medal={points > 0 && (teamPlace ?? place) <= 3 ? (teamPlace ?? place) : undefined}
          >
            <span dir="auto">{[team, onPhone('yourPlace')].filter(Boolean).join(' · ')}</span>
            <em data-final-place>{formatNumber(teamPlace ?? place)}</em>
          </div>
        )}
        {!poll && !result && !isOver && sheet.length === 0 && (
          <div className={own.card}>
            <b>{inCrowd('youAreIn')}</b>
            {view.isWatched && <span>{inCrowd('isWatched')}</span>}
          </div>
        )}
      </div>
    </>
  );
});
