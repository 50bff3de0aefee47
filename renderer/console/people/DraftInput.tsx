import { useEffect, useRef, useState } from 'react';

interface DraftInputProps extends React.ComponentProps<'input'> {
  value: string;
  save: (text: string) => unknown;
}

/** A field that saves on Enter, when it is left, or when its page closes. A refused value reverts to the stored one. */
export function DraftInput({ value, save, ...rest }: DraftInputProps) {
  const [draft, setDraft] = useState<string>();
  const pending = useRef<() => void>(undefined);
  const commit = (): void => {
    pending.current?.();
    pending.current = undefined;
    setDraft(undefined);
  };
  useEffect(() => () => pending.current?.(), []);
  // The live buttons never take the focus, so a click on one causes no blur and would leave the field unsaved.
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
