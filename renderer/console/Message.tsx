import type { PromptView } from '@shared/input/prompt';
import { choiceOfGo } from '@shared/kit/step';
import { CircleAlert, Info, Lightbulb } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { store } from '../link/store';
import { keepFocus } from './actions';
import { keyLabel } from './layout';
import { LineInput } from './LineInput';
import styles from './Message.module.css';
import { keysWait } from './panels/registry';
import { goKeysOf } from './step/take';
import { YesOrNo } from './YesOrNo';

/** Returns a tip that names the keys now bound to GO, and says what they will do. */
function tipOnGo(): string {
  const choice = choiceOfGo(store.host.step);
  if (keysWait()) return "The game's keys wait while this page is open. Esc goes back to Live.";
  if (!choice) return store.host.step.choices.length > 0 ? 'Click a choice, or press its key.' : '';
  const keys = goKeysOf(choice).map(keyLabel);
  return `${keys.join(' or ') || 'GO'} takes “${choice.label}”.`;
}

export const PromptLine = observer(function PromptLine({ prompt }: { prompt: PromptView }) {
  const press = (chord: string) => () => void store.send({ type: 'key', chord });
  if (prompt.isYesOrNo) return <YesOrNo prompt={prompt} />;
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

/** The console's message box. It shows a prompt, or else a notice such as why a key was refused, or else advice. */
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
      <span>{notice?.text ?? ((!keysWait() && advice?.()) || tipOnGo())}</span>
    </div>
  );
});
