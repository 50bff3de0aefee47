import type { Options } from '@shared/games/whammy/rules/referee/options';
import type { FieldsProps } from '../../../../console/game-console';
import styles from '../../../../console/panels/panels.module.css';

export type Props = FieldsProps<Options>;

type Named<T> = { [Name in keyof Options]: Options[Name] extends T ? Name : never }[keyof Options];

export function Tick({
  options,
  change,
  name,
  children,
  disabled,
}: Props & { name: Named<boolean>; children: string; disabled?: boolean }) {
  return (
    <label className={styles.row}>
      <input
        type="checkbox"
        checked={options[name]}
        disabled={disabled}
        onChange={(event) => change({ [name]: event.target.checked })}
      />
      {children}
    </label>
  );
}

export function Menu({
  options,
  change,
  name,
  label,
  items,
}: Props & { name: keyof Options; label: string; items: [string | number, string][] }) {
  return (
    <label className={styles.row}>
      {label}
      <select
        value={items.findIndex(([value]) => value === options[name])}
        onChange={(event) => change({ [name]: items[Number(event.target.value)]?.[0] })}
      >
        {items.map(([value, text], index) => (
          <option key={value} value={index}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export const counts = (from: number, to: number): [number, string][] =>
  Array.from({ length: to - from + 1 }, (_, index) => [from + index, String(from + index)]);
