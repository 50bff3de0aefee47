import { observer } from 'mobx-react-lite';
import { useEffect, useRef } from 'react';
import { inCrowd } from '@shared/kit/common-words';
import { LIMITS } from '@shared/limits';
import type { PhonePoll } from '@shared/protocol/phone';
import type { Touched } from '../link/aim';
import { answerColor, AnswerTag } from '../stage/question/AnswerTag';
import { Choices } from './Choices';
import own from './Guest.module.css';
import type { PhoneStore } from './phone';
import styles from './Sheet.module.css';
import { vibrate } from './vibrate';

interface AnsweringProps {
  phone: PhoneStore;
  poll: PhonePoll;
  /** What to say once its answer is in. */
  inWords: string;
}

/** An answer that can be changed is sent after this pause, so that none is left unsent when the round is collected. */
const PAUSE_MS = 700;

const isTyped = ({ form }: PhonePoll): boolean => form === 'typed' || form === 'nearest';
const picksIn = (given: string | null): number[] => given?.split(',').map(Number) ?? [];

/** A phone's answer in words. */
export function givenIn(poll: PhonePoll): string {
  if (isTyped(poll)) return poll.given ?? '';
  return picksIn(poll.given)
    .map((pick) => poll.choices[pick - 1]?.label)
    .join(', ');
}

const Status = observer(function Status({ phone, poll, inWords, hint }: AnsweringProps & { hint: string }) {
  const { state, error } = phone.outbox.drafts.get(poll.id) ?? {};
  const isIn = poll.given !== null && state !== 'editing' && state !== 'waiting';
  const text =
    error ?? (state === 'waiting' ? (phone.connected ? '…' : inCrowd('willSend')) : isIn ? inWords : hint);
  return (
    <span
      className={styles.status}
      role="status"
      data-in={isIn || undefined}
      data-error={error !== undefined || undefined}
    >
      {text}
    </span>
  );
});

const Typing = observer(function Typing(props: AnsweringProps) {
  const { phone, poll } = props;
  const { outbox } = phone;
  const text = outbox.drafts.get(poll.id)?.answer.text ?? poll.given ?? '';
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const send = (typed: string): void => {
    clearTimeout(timer.current);
    if (typed.trim() !== '') void outbox.send(poll.id, { text: typed });
  };
  const field = useRef<HTMLInputElement>(null);
  // The keyboard takes half the screen, and an old browser leaves the field under it.
  useEffect(() => {
    const keepInView = (): void => {
      if (document.activeElement === field.current) field.current?.form?.scrollIntoView({ block: 'end' });
    };
    visualViewport?.addEventListener('resize', keepInView);
    return () => visualViewport?.removeEventListener('resize', keepInView);
  }, []);
  return (
    <form
      className={styles.typing}
      onSubmit={(event) => {
        event.preventDefault();
        send(text);
        field.current?.blur();
      }}
    >
      <input
        ref={field}
        aria-label={inCrowd('yourAnswer')}
        placeholder={inCrowd('yourAnswer')}
        dir="auto"
        value={text}
        maxLength={LIMITS.answerLength}
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="off"
        spellCheck={false}
        enterKeyHint="send"
        onChange={({ target: { value } }) => {
          outbox.edit(poll.id, { text: value });
          clearTimeout(timer.current);
          if (poll.isRevisable) timer.current = setTimeout(() => send(value), PAUSE_MS);
        }}
      />
      <button type="submit">{inCrowd('send')}</button>
      <Status {...props} hint={poll.form === 'nearest' ? inCrowd('typeNumber') : ''} />
    </form>
  );
});

const Tapping = observer(function Tapping(props: AnsweringProps) {
  const { phone, poll } = props;
  const { id, form, choices, isRevisable } = poll;
  const picks = phone.outbox.drafts.get(id)?.answer.choices ?? picksIn(poll.given);
  const isWhole = (all: readonly number[]): boolean => all.length >= (form === 'order' ? choices.length : 1);
  const take = (choice: string, touch: Touched): void => {
    if (!phone.isAimed(touch)) return;
    const pick = Number(choice);
    const next = !form
      ? [pick]
      : picks.includes(pick)
        ? picks.filter((each) => each !== pick)
        : [...picks, pick];
    if (isWhole(next) && (!form || isRevisable)) void phone.outbox.send(id, { choices: next });
    else phone.outbox.edit(id, { choices: next });
    vibrate('press');
  };
  const signOf = (pick: number): string =>
    !picks.includes(pick) ? '' : form === 'order' ? String(picks.indexOf(pick) + 1) : '✓';
  const shown = choices.map((choice, answer) => ({
    ...choice,
    answer,
    id: String(answer + 1),
    picked: (form ?? isRevisable) ? signOf(answer + 1) : undefined,
  }));
  return (
    <>
      <Choices phone={phone} view={{ columns: 1, choices: shown }} take={take} />
      {(form ?? isRevisable) && (
        <Status {...props} hint={inCrowd(form === 'order' ? 'tapInOrder' : form ? 'tapAll' : 'tapOne')} />
      )}
      {form && !isRevisable && (
        <button
          type="button"
          className={styles.send}
          disabled={!isWhole(picks)}
          onClick={() => void phone.outbox.send(id, { choices: [...picks] })}
        >
          {inCrowd('send')}
        </button>
      )}
    </>
  );
});

/** An answer that can't be changed. */
function LockedIn({
  poll,
  tapped,
  inWords,
}: {
  poll: PhonePoll;
  tapped: number | undefined;
  inWords: string;
}) {
  const index = poll.form ? -1 : (Number(poll.given) || (tapped ?? 0)) - 1;
  const picked = poll.choices[index];
  return (
    <div
      className={own.card}
      style={picked && { background: answerColor(index) }}
      data-picked={poll.given ?? undefined}
    >
      {picked && (
        <i aria-hidden>
          <AnswerTag index={index} tag={picked.tag} />
        </i>
      )}
      <b dir="auto">{picked?.label ?? givenIn(poll)}</b>
      <span>{poll.given === null ? '…' : inWords}</span>
    </div>
  );
}

/** The controls for answering one poll, whatever its form. */
export const Answering = observer(function Answering(props: AnsweringProps) {
  const { phone, poll, inWords } = props;
  const draft = phone.outbox.drafts.get(poll.id);
  const tapped = !poll.form && draft?.state === 'waiting' ? draft.answer.choices?.[0] : undefined;
  const isLocked = poll.isClosed || !poll.isRevisable;
  if (isLocked && (poll.given !== null || tapped))
    return <LockedIn poll={poll} tapped={tapped} inWords={inWords} />;
  if (poll.isClosed || poll.isForOthers)
    return (
      <div className={own.card}>
        <span>{inCrowd(poll.isForOthers ? 'onlyTied' : 'tooLate')}</span>
      </div>
    );
  return (
    <>
      {poll.picture && <img className={styles.picture} src={poll.picture} alt="" />}
      {isTyped(poll) ? <Typing {...props} /> : <Tapping {...props} />}
    </>
  );
});
