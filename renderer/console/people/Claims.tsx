import { observer } from 'mobx-react-lite';
import { store } from '../../link/store';
import { keepFocus } from '../actions';
import styles from './people.module.css';

/** Asks the host whether each newcomer who typed a known name is that person. The newcomer can play meanwhile. */
export const Claims = observer(function Claims({ most }: { most: number }) {
  return store.host.people.claims.slice(0, most).map(({ id, name, known, isHere }) => {
    // The second half of a double click must not answer the question about the next newcomer.
    const answer = (same: boolean) => () => void store.run('person.same', { id, same });
    return (
      <div key={id} className={styles.claim} role="group" aria-label={`Who is ${name}?`}>
        <span>
          <b>{name}</b> has just joined. Is that the {known} who{' '}
          {isHere ? 'is here already' : 'has been before'}?
        </span>
        <button type="button" tabIndex={-1} onMouseDown={keepFocus} onClick={answer(true)}>
          Yes, the same
        </button>
        <button type="button" tabIndex={-1} onMouseDown={keepFocus} onClick={answer(false)}>
          No
        </button>
      </div>
    );
  });
});
