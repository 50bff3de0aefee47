import { clamp } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { type CSSProperties, useState } from 'react';
import type { PromptView } from '@shared/input/prompt';
import { store } from '../link/store';
import { keepFocus } from './actions';
import styles from './Message.module.css';

const [WIDTH, HEIGHT, GAP] = [320, 130, 8];
/** A question that comes this soon after a click is about that click. */
const ANSWER_MS = 1500;

let lastClick: { box: DOMRect; at: number } | undefined;

export function watchClicks(): void {
  addEventListener(
    'click',
    ({ target }) => {
      const button = target instanceof Element && target.closest('button');
      lastClick = button ? { box: button.getBoundingClientRect(), at: performance.now() } : undefined;
    },
    true,
  );
}

/**
 * Places a question beside the button that was clicked, so that a double click can't answer it. Returns undefined
 * after a key press, which leaves the question in the message box.
 */
function besideLastClick(): CSSProperties | undefined {
  if (!lastClick || performance.now() - lastClick.at > ANSWER_MS) return undefined;
  const { left, top, bottom } = lastClick.box;
  return {
    position: 'fixed',
    width: WIDTH,
    left: clamp(left, GAP, innerWidth - WIDTH - GAP),
    ...(bottom + HEIGHT < innerHeight ? { top: bottom + GAP } : { bottom: innerHeight - top + GAP }),
  };
}

export const YesOrNo = observer(function YesOrNo({ prompt }: { prompt: PromptView }) {
  const [place] = useState(besideLastClick);
  const press = (chord: string) => () => void store.send({ type: 'key', chord });
  return (
    <div className={styles.question} style={place} role="dialog" aria-label={prompt.title}>
      <b>{prompt.label}</b>
      {prompt.error ? (
        <p className={styles.error} role="alert">
          {prompt.error}
        </p>
      ) : (
        <p>{prompt.hint}</p>
      )}
      <div className={styles.entry}>
        <button type="submit" onMouseDown={keepFocus} onClick={press('Enter')}>
          Yes <kbd>Enter</kbd>
        </button>
        <button type="button" onMouseDown={keepFocus} onClick={press('Escape')}>
          No <kbd>Esc</kbd>
        </button>
      </div>
    </div>
  );
});
