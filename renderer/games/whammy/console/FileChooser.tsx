import { observer } from 'mobx-react-lite';
import { SLIDE_COUNT } from '@shared/games/whammy/rules/ring';
import { readCaption } from '@shared/games/whammy/rules/slides';
import type { PreviewView } from '@shared/protocol/preview';
import type { ListedFile, LoadOptions } from '@shared/formats/files';
import { plural } from '@shared/kit/money';
import styles from '../../../console/panels/panels.module.css';
import { OwnFolder } from '../../../console/panels/SettingsPanel';
import { FileButtons } from '../../../console/panels/FilesPanel';
import { store } from '../../../link/store';
import { whammyHost } from '../view';

function contentsOf({ kind, count }: ListedFile): string {
  if (count === null) return kind;
  if (count === 0) return 'has errors';
  if (kind === 'board') return count > SLIDE_COUNT ? 'rounds 1 and 3' : 'one board';
  if (kind === 'questions') return plural(count, 'question');
  return kind === 'prizes' ? plural(count, 'prize') : kind;
}

interface FileTableProps {
  title: string;
  files: ListedFile[];
  inUse: Record<number, string>;
  load: (path: string) => void;
}

const FileTable = observer(function FileTable({ title, files, inUse, load }: FileTableProps) {
  const roundsOf = (name: string): string[] =>
    Object.keys(inUse).filter((round) => inUse[Number(round)] === name);
  return (
    <section>
      <h3>{title}</h3>
      <table className={styles.table}>
        <tbody>
          {files.map((file) => (
            <tr key={file.path}>
              <th scope="row">{file.name}</th>
              <td className={styles.soft}>{`${contentsOf(file)}${file.shipped ? '' : ', yours'}`}</td>
              <td className={styles.warning}>
                {roundsOf(file.name).length > 0 && `round ${roundsOf(file.name).join(' and ')}`}
              </td>
              <td>
                <button type="button" aria-label={`Load ${file.name}`} onClick={() => load(file.path)}>
                  Load
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
});

export const FileChooser = observer(function FileChooser() {
  const { files } = store.host;
  const { boards, prizes, questions } = whammyHost().files;
  const load = (path: string): void => void store.run('file.preview', { path });
  const others = files.filter(({ kind }) => !['board', 'prizes', 'questions'].includes(kind));

  return (
    <>
      <FileButtons />
      <p className={styles.soft}>
        Round 1 plays {boards[1]} with {prizes[1]}. Round 3 plays {boards[3]} with {prizes[3]}. Loading leaves
        the scores alone.
      </p>
      <div className={styles.columns}>
        <FileTable
          title="Boards"
          files={files.filter(({ kind }) => kind === 'board')}
          inUse={boards}
          load={load}
        />
        <FileTable
          title="Prizes"
          files={files.filter(({ kind }) => kind === 'prizes')}
          inUse={prizes}
          load={load}
        />
        <FileTable
          title="Questions"
          files={files.filter(({ kind }) => kind === 'questions')}
          inUse={{ 2: questions }}
          load={load}
        />
        <FileTable title="Other files" files={others} inUse={{}} load={load} />
        <OwnFolder />
      </div>
    </>
  );
});

/** A file with one board can be for either round. */
export const RoundChoice = observer(function RoundChoice({
  preview: { kind, count, options, rows },
  reread,
}: {
  preview: PreviewView;
  reread: (changes: LoadOptions) => void;
}) {
  if (
    kind !== 'board' ||
    count !== SLIDE_COUNT ||
    rows.every(([caption = '']) => readCaption(caption).kind === 'spins')
  )
    return null;
  return (
    <label className={styles.row}>
      For
      <select value={options.round ?? 1} onChange={(event) => reread({ round: Number(event.target.value) })}>
        <option value={1}>round 1</option>
        <option value={3}>round 3</option>
      </select>
    </label>
  );
});
