import { CircleAlert, Info, Lightbulb } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { PromptView } from '@shared/input/prompt';
import { store } from '../link/store';
import { keepFocus } from './actions';
import { LineInput } from './LineInput';
import styles from './Message.module.css';

const PromptLine = observer(function PromptLine({ prompt }: { prompt: PromptView }) {
  const press = (chord: string) => () => void store.send({ type: 'key', chord });
  return (
    <div className={styles.prompt} role="dialog" aria-label={prompt.title}>
      <label htmlFor="prompt">{prompt.label}</label>
      <div className={styles.entry}>
        <LineInput id="prompt" text={prompt.text} aria-invalid={prompt.error !== null} />
        <button type="submit" onMouseDown={keepFocus} onClick={press('Enter')}>
          Enter
        </button>
        <button type="button" onMouseDown={keepFocus} onClick={press('Escape')}>
          Esc
        </button>
      </div>
      {prompt.error ? (
        <p className={styles.error} role="alert">
          {prompt.error}
        </p>
      ) : (
        <p>{prompt.hint}</p>
      )}
    </div>
  );
});

/** The one place where the console talks: a prompt, else why a key was refused, else what to do next. */
export const Message = observer(function Message({ advice }: { advice?: () => string }) {
  const { prompt, busy } = store.host;
  const notice = busy ? ({ kind: 'note', text: busy, serial: 0 } as const) : store.host.notice;
  if (prompt) return <PromptLine prompt={prompt} />;
  const Icon = notice ? { refusal: CircleAlert, note: Info }[notice.kind] : Lightbulb;
  return (
    <div
      key={notice?.serial}
      className={styles[notice?.kind ?? 'advice']}
      role={notice?.kind === 'refusal' ? 'alert' : 'status'}
      data-message
    >
      <Icon size={18} />
      <span>{notice?.text ?? advice?.() ?? store.host.step.help}</span>
    </div>
  );
});
