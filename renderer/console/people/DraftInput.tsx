import { useEffect, useRef, useState } from 'react';

interface DraftInputProps extends React.ComponentProps<'input'> {
  value: string;
  save: (text: string) => unknown;
}

/** Saves on Enter, and when it is left or its page closes. If that is refused, the stored value comes back. */
export function DraftInput({ value, save, ...rest }: DraftInputProps) {
  const [draft, setDraft] = useState<string>();
  const pending = useRef<() => void>(undefined);
  const commit = (): void => {
    pending.current?.();
    pending.current = undefined;
    setDraft(undefined);
  };
  useEffect(() => () => pending.current?.(), []);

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
