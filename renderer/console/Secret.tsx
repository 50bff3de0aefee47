import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { keepFocus } from './actions';
import { answersAreHidden, hideAnswers } from './answers';

/** An answer, which a host who is also playing can keep covered until they ask for it. */
export const Secret = observer(function Secret({
  children,
  revealed,
}: {
  children: string;
  revealed: boolean;
}) {
  const [peeked, setPeeked] = useState(false);
  if (revealed || peeked || !answersAreHidden())
    return (
      <b style={{ color: 'var(--good)' }} data-secret>
        {children}
      </b>
    );
  return (
    <button type="button" tabIndex={-1} onMouseDown={keepFocus} onClick={() => setPeeked(true)}>
      Peek
    </button>
  );
});

export const HideAnswers = observer(function HideAnswers() {
  const hidden = answersAreHidden();
  return (
    <button
      type="button"
      tabIndex={-1}
      title="For a host who plays too"
      onMouseDown={keepFocus}
      onClick={() => hideAnswers(!hidden)}
    >
      {hidden ? 'Show me the answers' : 'Hide answers from me'}
    </button>
  );
});
