import { useEffect, useRef } from 'react';
import { store } from '../link/store';

interface LineInputProps extends React.ComponentProps<'input'> {
  text: string;
}

/** Shows the line that main holds. Pasting and editing in the middle happen here, and are sent whole. */
export function LineInput({ text, ...rest }: LineInputProps) {
  const field = useRef<HTMLInputElement>(null);
  const unanswered = useRef(0);

  useEffect(() => field.current?.focus(), []);
  useEffect(() => {
    // An echo of an older edit would move the caret, or break a composition.
    if (field.current && unanswered.current === 0 && field.current.value !== text) field.current.value = text;
  });

  const sendEdit = async (value: string): Promise<void> => {
    unanswered.current++;
    await store.send({ type: 'text', text: value.slice(0, 1000) });
    unanswered.current--;
  };

  return (
    <input
      ref={field}
      data-line
      autoComplete="off"
      onInput={(event) => void sendEdit(event.currentTarget.value)}
      {...rest}
    />
  );
}
