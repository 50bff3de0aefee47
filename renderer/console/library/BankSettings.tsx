import { observer } from 'mobx-react-lite';
import { formatNumber, plural } from '@shared/kit/money';
import type { Dealing } from '@shared/kit/question-pool';
import type { BankView } from '@shared/protocol/library';
import { store } from '../../link/store';
import styles from '../panels/panels.module.css';

/** The settings for a bank that the show uses: its order, its categories, and which questions have been asked. */
export const BankSettings = observer(function BankSettings({ bank }: { bank: BankView }) {
  const { name, offered, unasked, dealing, categories, asked } = bank;
  const chosen = dealing.categories.filter((each) => categories.some((category) => category.name === each));
  const deal = (changes: Partial<Dealing>): void =>
    void store.run('questions.deal', {
      bank: name,
      inOrder: dealing.inOrder,
      categories: chosen,
      ...changes,
    });
  return (
    <section className={styles.list} aria-label={`Asking ${name}`}>
      <div className={styles.row}>
        <b data-unasked>
          {name}: {formatNumber(unasked)} of {plural(offered, 'question')} not yet asked
        </b>
        <select
          aria-label="Order"
          value={String(dealing.inOrder)}
          onChange={({ target }) => deal({ inOrder: target.value === 'true' })}
        >
          <option value="false">At random</option>
          <option value="true">In the file's order</option>
        </select>
        <button
          type="button"
          disabled={asked.length === 0}
          onClick={() => void store.run('questions.unask', { bank: name })}
        >
          Mark all as not asked
        </button>
      </div>
      {categories.length > 1 && (
        <details>
          <summary>Categories: {chosen.map((each) => each || 'none').join(', ') || 'all'}</summary>
          <div className={styles.row}>
            {categories.map(({ name: category, count }) => (
              <label key={category} className={styles.boxed}>
                <input
                  type="checkbox"
                  checked={chosen.includes(category)}
                  onChange={({ target }) =>
                    deal({
                      categories: target.checked
                        ? [...chosen, category]
                        : chosen.filter((each) => each !== category),
                    })
                  }
                />
                {category || 'No category'} <span className={styles.soft}>{count}</span>
              </label>
            ))}
          </div>
        </details>
      )}
      {asked.length > 0 && (
        <details>
          <summary>Asked lately</summary>
          <table className={styles.table}>
            <tbody>
              {asked.map(({ id, text }) => (
                <tr key={id}>
                  <td>{text}</td>
                  <td className={styles.buttons}>
                    <button
                      type="button"
                      aria-label={`Mark as not asked: ${text}`}
                      onClick={() => void store.run('questions.unask', { bank: name, question: id })}
                    >
                      Not asked
                    </button>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </details>
      )}
    </section>
  );
});
