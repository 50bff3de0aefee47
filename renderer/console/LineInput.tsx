import { useEffect, useRef } from 'react';
import { store } from '../link/store';

interface LineInputProps extends React.ComponentProps<'input'> {
  text: string;
}

/** A field whose text is held by the main process. After a paste or an edit in the middle, it sends the whole text. */
export function LineInput({ text, ...rest }: LineInputProps) {
  const field = useRef<HTMLInputElement>(null);
  const unanswered = useRef(0);

  useEffect(() => field.current?.focus(), []);
  useEffect(() => {
    // Wait until every edit is answered, since older text would move the caret or break an input method's composition.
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
