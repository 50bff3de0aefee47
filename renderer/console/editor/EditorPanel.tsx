import { observer } from 'mobx-react-lite';
import { consoleOf } from '../../games/consoles';
import { store } from '../../link/store';
import Library from '../library/LibraryPanel';
import shared from '../panels/panels.module.css';
import type { Draft } from './draft';
import styles from './editor.module.css';
import { TableEditor } from './TableEditor';
import { workbench } from './workbench';

const Toolbar = observer(function Toolbar({ draft }: { draft: Draft }) {
  return (
    <div className={shared.row}>
      <button type="button" onClick={() => workbench.close()}>
        ← All files
      </button>
      <input
        aria-label="File name"
        value={draft.name}
        readOnly={draft.kind === 'settings'}
        onChange={(event) => draft.set({ name: event.target.value })}
      />
      <button type="submit" title="Ctrl+S" onClick={() => void workbench.save(false)}>
        Save
      </button>
      {(draft.game ?? store.audience.game) === store.audience.game && (
        <button type="button" onClick={() => void workbench.save(true)}>
          Save and use in the show…
        </button>
      )}
      <button
        type="button"
        title="Ctrl+Z"
        data-repeats
        disabled={draft.past.length === 0}
        onClick={() => draft.undo()}
      >
        Undo edit
      </button>
      <button
        type="button"
        title="Ctrl+Y"
        data-repeats
        disabled={draft.future.length === 0}
        onClick={() => draft.redo()}
      >
        Redo edit
      </button>
      {draft.changed && <span className={shared.warning}>Unsaved</span>}
    </div>
  );
});

const Says = observer(function Says() {
  const { message, question } = workbench;
  if (!question)
    return (
      message && (
        <p className={message.bad ? shared.warning : shared.soft} data-editor-message>
          {message.text}
        </p>
      )
    );
  return (
    <div className={shared.boxed} role="alert">
      <b className={shared.warning}>{question.text}</b>
      <button type="button" onClick={() => question.proceed()}>
        {question.yes}
      </button>
      <button type="submit" onClick={() => workbench.show({})}>
        Keep editing
      </button>
    </div>
  );
});

function onShortcut(event: React.KeyboardEvent, draft: Draft): void {
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
  if (key === 's') void workbench.save(false);
  else if (key === 'y' || (key === 'z' && event.shiftKey)) draft.redo();
  else if (key === 'z') draft.undo();
  else return;
  event.preventDefault();
}

export default observer(function EditorPanel() {
  const { draft } = workbench;
  if (!draft)
    return (
      <>
        <Says />
        <Library />
      </>
    );
  const Editor = consoleOf(draft.game).editors?.[draft.kind] ?? TableEditor;
  return (
    <div
      className={styles.editor}
      role="presentation"
      tabIndex={-1}
      onKeyDown={(event) => onShortcut(event, draft)}
    >
      <Toolbar draft={draft} />
      <Says />
      <Editor draft={draft} />
    </div>
  );
});
