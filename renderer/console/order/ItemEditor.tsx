import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { mediaKindOf } from '@shared/formats/questions/question-media';
import { LIMITS } from '@shared/limits';
import type { Item, ItemRow } from '@shared/protocol/order';
import type { Outcome } from '@shared/refusal';
import { store } from '../../link/store';
import { TickField } from '../panels/fields';
import shared from '../panels/panels.module.css';
import { DraftInput } from '../people/DraftInput';
import { SceneList } from '../production/Obs';
import { pickInBrowser, upload } from '../transfer';
import { DrawFields } from './DrawFields';
import { GameFields } from './GameFields';
import styles from './order.module.css';

type Change = (changes: Record<string, unknown>) => Promise<Outcome>;

function MediaField({
  kind,
  media,
  change,
}: {
  kind: 'picture' | 'video';
  media: string | null;
  change: Change;
}) {
  const [status, setStatus] = useState('');
  const use = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    if (mediaKindOf(file.name) !== kind) return setStatus(`${file.name} is not a ${kind}.`);
    setStatus(`Copying ${file.name}…`);
    await upload<{ ownPath: string }>('item', file).then(
      ({ ownPath }) => change({ media: ownPath }).then(() => setStatus('')),
      ({ message }: Error) => setStatus(message),
    );
  };
  return (
    <>
      <span>{kind === 'picture' ? 'Picture' : 'Video'}</span>
      <div className={shared.row}>
        <button type="button" onClick={() => pickInBrowser(false, ([file]) => use(file))}>
          Choose a {kind}…
        </button>
        {media?.split('/').at(-1)}
        {media && (
          <button type="button" onClick={() => void change({ media: null })}>
            Take it out
          </button>
        )}
        <span className={shared.warning} role="status">
          {status}
        </span>
      </div>
    </>
  );
}

export const ItemEditor = observer(function ItemEditor({ item, row }: { item: Item; row: ItemRow }) {
  const { id } = item;
  const change: Change = (changes) => store.run('order.change', { id, changes });
  const isShownTitle = item.kind === 'slide' || item.kind === 'break' || item.kind === 'draw';
  return (
    <section className={styles.editor} aria-label={`The item ${row.title}`}>
      <div className={styles.form}>
        <div className={styles.fields}>
          <label htmlFor="item-title">
            {isShownTitle ? 'Title on air' : 'Title'}
            <DraftInput
              id="item-title"
              value={item.title}
              placeholder={row.title}
              maxLength={LIMITS.titleLength}
              save={(title) => change({ title })}
            />
          </label>
          {'text' in item && (
            <label htmlFor="item-text">
              Line under it
              <DraftInput
                id="item-text"
                value={item.text}
                maxLength={LIMITS.itemText}
                save={(text) => change({ text })}
              />
            </label>
          )}
          <label htmlFor="item-minutes">
            Minutes
            <DraftInput
              id="item-minutes"
              type="number"
              min={0}
              max={LIMITS.itemMinutes}
              step="any"
              className={styles.short}
              value={String(item.minutes)}
              save={(text) => text !== '' && change({ minutes: Number(text) })}
            />
          </label>
          {'media' in item && (
            <MediaField
              kind={item.kind === 'video' ? 'video' : 'picture'}
              media={item.media}
              change={change}
            />
          )}
          {item.kind === 'draw' && <DrawFields item={item} change={change} />}
          {item.kind === 'break' && (
            <TickField label="Theme music" value={item.music} set={(music) => void change({ music })} />
          )}
          {(store.host.production.obs.isOn || item.scene) && (
            <label htmlFor="item-scene">
              OBS cuts to
              <DraftInput
                id="item-scene"
                list="obs-scenes"
                value={item.scene ?? ''}
                placeholder="No other scene"
                maxLength={200}
                save={(scene) => change({ scene })}
              />
              <SceneList />
            </label>
          )}
        </div>
        {item.kind === 'game' && (
          <GameFields
            key={item.game}
            item={item}
            hasBegun={row.state === 'now' || row.state === 'done'}
            change={change}
          />
        )}
        <div className={styles.fields}>
          <label>
            Presenter's notes
            <textarea
              rows={2}
              maxLength={LIMITS.itemNotes}
              defaultValue={item.notes}
              onChange={({ target }) => void change({ notes: target.value })}
            />
          </label>
        </div>
      </div>
      <footer className={shared.row}>
        {row.problems.map((problem) => (
          <p key={problem} className={styles.problem}>
            {problem}
          </p>
        ))}
        <button
          type="button"
          disabled={row.state === 'now'}
          onClick={() => void store.run('order.go', { id })}
        >
          Put it on air now
        </button>
        <button type="button" onClick={() => void change({ skipped: !item.skipped })}>
          {item.skipped ? "Don't skip it" : 'Skip it'}
        </button>
        <span className={shared.spacer} />
        <button type="button" onClick={() => void store.run('order.remove', { id })}>
          Remove
        </button>
      </footer>
    </section>
  );
});
