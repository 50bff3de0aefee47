import { observer } from 'mobx-react-lite';
import type { SearchView } from '@shared/input/search';
import { actionById, keepFocus, runAction } from './actions';
import styles from './CommandSearch.module.css';
import { Keys } from './Keys';
import { LineInput } from './LineInput';

export const CommandSearch = observer(function CommandSearch({ search }: { search: SearchView }) {
  const found = search.results.flatMap((id) => actionById(id) ?? []);
  return (
    <div className={styles.search} role="dialog" aria-label="Search the commands">
      <LineInput text={search.text} aria-label="Command" placeholder="Type a command or a key" />
      {found.map((action, index) => (
        <button
          key={action.id}
          type="button"
          tabIndex={-1}
          aria-current={index === search.selected}
          onMouseDown={keepFocus}
          onClick={() => runAction(action)}
        >
          <span>{action.title}</span> <small>{action.when?.label}</small>{' '}
          <span>
            <Keys keys={action.keys} />
          </span>
        </button>
      ))}
      <p>{found.length === 0 ? 'No command matches.' : '↑ ↓ to choose, Enter to run, Esc to close'}</p>
    </div>
  );
});
