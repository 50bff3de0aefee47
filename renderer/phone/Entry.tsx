import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { onPhone } from '@shared/kit/common-words';
import type { SeatView } from '@shared/protocol/phone';
import styles from './Phone.module.css';
import type { PhoneStore } from './phone';

/** For a game that takes a typed word or answer. */
export const Entry = observer(function Entry({
  phone,
  question,
  entry: { label, length, isFree, isNumber },
}: {
  phone: PhoneStore;
  question: string;
  entry: NonNullable<SeatView['entry']>;
}) {
  const text = phone.typed.for === question ? phone.typed.text : '';
  const setText = (typed: string): void => phone.set({ typed: { for: question, text: typed } });
  const [error, setError] = useState('');
  const send = async (): Promise<void> => {
    const outcome = await phone.enter(text);
    setError(
      outcome.ok
        ? ''
        : isFree || text.trim().length === length
          ? onPhone('notTaken')
          : onPhone('letters', { count: length }),
    );
    if (outcome.ok) setText('');
  };
  return (
    <form
      className={styles.entry}
      onSubmit={(event) => {
        event.preventDefault();
        void send();
      }}
    >
      <input
        aria-label={label}
        maxLength={length}
        inputMode={isNumber ? 'numeric' : undefined}
        autoCapitalize={isFree ? 'sentences' : 'characters'}
        data-free={isFree}
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <button type="submit">{label}</button>
      <span role="alert">{error}</span>
    </form>
  );
});
