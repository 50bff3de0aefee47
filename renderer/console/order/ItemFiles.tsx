import { toJS } from 'mobx';
import { observer } from 'mobx-react-lite';
import { nameOfFile, SHARED_KINDS } from '@shared/protocol/file-refs';
import type { FileRef, GameItem } from '@shared/protocol/order';
import { store } from '../../link/store';
import shared from '../panels/panels.module.css';
import { gameView } from '../setup/parts';
import { browse } from '../transfer';
import styles from './order.module.css';

/** Lists the files chosen for this game item, and says where its other files come from. */
export const ItemFiles = observer(function ItemFiles({
  item,
  setFiles,
}: {
  item: GameItem;
  setFiles: (files: FileRef[]) => unknown;
}) {
  const files = toJS(item.files);
  const { title, kinds } = gameView(item.game);
  const { files: all, ofEvening } = store.host.library;
  const usable = all.filter(
    ({ kind, games, count, isRemoved }) =>
      kind !== 'pack' && count > 0 && !isRemoved && games.includes(title),
  );
  const besides = ofEvening.filter(
    ({ game, kind = '' }) =>
      (game === undefined ? kinds.includes(kind) : game === item.game) &&
      !(SHARED_KINDS.includes(kind) && files.some((own) => own.kind === kind)),
  );
  const add = (path: string): unknown => {
    const { kind } = usable.find(({ ownPath }) => ownPath === path) ?? {};
    const others = files.filter(
      (own) => own.path !== path && !(SHARED_KINDS.includes(kind) && own.kind === kind),
    );
    return setFiles([...others, { path, kind, options: {} }]);
  };
  if (kinds.length === 0) return null;
  return (
    <>
      <span>Files</span>
      <div className={shared.row}>
        {files.map((file, index) => (
          <button
            key={index}
            type="button"
            aria-label={`Take out ${nameOfFile(file)}`}
            onClick={() => setFiles(files.toSpliced(index, 1))}
          >
            {nameOfFile(file)} ×
          </button>
        ))}
        <select
          aria-label="Add a file"
          className={styles.wide}
          value=""
          onChange={({ target }) => add(target.value)}
        >
          <option value="">Add one from the library…</option>
          {usable.map(({ path, ownPath, name, kind, shelf }) => (
            <option key={path} value={ownPath}>{`${name} (${kind}, ${shelf})`}</option>
          ))}
        </select>
        <button type="button" onClick={() => browse({ item: item.id })}>
          Browse…
        </button>
        <span className={shared.soft} data-other-files>
          {besides.length > 0
            ? `It has the evening's ${besides.map(nameOfFile).join(', ')}, and otherwise ours.`
            : files.length > 0
              ? 'Its other files are the ones that come with the program.'
              : 'It uses the files that come with the program.'}
        </span>
      </div>
    </>
  );
});
