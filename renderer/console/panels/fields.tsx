import type { ReactNode } from 'react';
import styles from './panels.module.css';
export function NumberField({
  label,
  value,
  set,
  ...limits
}: {
  label: string;
  value: number;
  set: (value: number) => void;
  min: number;
  max: number;
  step?: number;
}) {
  return (
    <label>
      {label}
      <input
        type="number"
        required
        {...limits}
        value={Number.isNaN(value) ? '' : value}
        onChange={(event) => set(event.target.valueAsNumber)}
      />
    </label>
  );
}

export function TickField({
  label,
  value,
  set,
}: {
  label: string;
  value: boolean;
  set: (value: boolean) => void;
}) {
  return (
    <label>
      {label}
      <input type="checkbox" checked={value} onChange={({ target }) => set(target.checked)} />
    </label>
  );
}

/** A game's rules on the set-up page, one to a line. */
export function RuleList({ children }: { children: ReactNode }) {
  return (
    <>
      <h3>Rules</h3>
      <div className={styles.fields} style={{ justifyItems: 'start' }}>
        {children}
      </div>
    </>
  );
}
