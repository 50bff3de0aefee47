import { useEffect, useRef, useState } from 'react';

interface DraftInputProps extends React.ComponentProps<'input'> {
  value: string;
  save: (text: string) => unknown;
}

/** Saves on Enter, on a click elsewhere, and when it is left or its page closes. If that is refused, the stored value comes back. */
export function DraftInput({ value, save, ...rest }: DraftInputProps) {
  const [draft, setDraft] = useState<string>();
  const pending = useRef<() => void>(undefined);
  const commit = (): void => {
    pending.current?.();
    pending.current = undefined;
    setDraft(undefined);
  };
  useEffect(() => () => pending.current?.(), []);
  // A live control takes no focus, so a click on one would leave the box unsaved.
  useEffect(() => {
    if (draft === undefined) return undefined;
    const commitIfOutside = ({ target }: Event): void => {
      if (target !== document.activeElement) commit();
    };
    addEventListener('pointerdown', commitIfOutside, true);
    return () => removeEventListener('pointerdown', commitIfOutside, true);
  });

  return (
    <input
      type="text"
      {...rest}
      value={draft ?? value}
      onChange={({ target: { value: text } }) => {
        setDraft(text);
        pending.current = () => void save(text);
      }}
      onBlur={commit}
      onKeyDown={({ key }) => key === 'Enter' && commit()}
    />
  );
}
