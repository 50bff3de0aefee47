import { useState } from 'react';
import styles from './Standby.module.css';

interface Props {
  label: string;
  question: string;
  yes: string;
  onYes: () => void;
  isGrave?: boolean;
}

/** A button that asks for confirmation. The Yes button appears elsewhere, so that a double click can't confirm. */
export function AskFirst({ label, question, yes, onYes, isGrave }: Props) {
  const [isAsking, setAsking] = useState(false);
  const answer = (isYes: boolean): void => {
    setAsking(false);
    if (isYes) onYes();
  };
  return (
    <div className={styles.ask} data-grave={isGrave}>
      <button type="button" disabled={isAsking} onClick={() => setAsking(true)}>
        {label}
      </button>
      {isAsking && (
        <div role="alertdialog" aria-label={label}>
          <p>{question}</p>
          <button type="submit" onClick={() => answer(true)}>
            {yes}
          </button>{' '}
          <button type="button" onClick={() => answer(false)}>
            Cancel
          </button>
        </div>
      )}
    </div>
  );
}
