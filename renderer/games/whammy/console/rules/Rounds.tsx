import { MOST_QUESTIONS, MOST_ROUNDS } from '@shared/games/whammy/rules/counts';
import type { Round } from '@shared/games/whammy/rules/round-kinds';
import { at } from '@shared/lists';
import styles from '../../../../console/panels/panels.module.css';
import { counts, type Props } from './fields';

const KINDS: Record<Round['kind'], string> = {
  turns: 'Spin or freeze, in turns',
  questions: 'Earn spins',
  spins: 'Play the spins',
  both: 'Questions, then spins',
};

/** The list of rounds, from which a host makes a game of their own. */
export function Rounds({ options: { rounds, questions: usual }, change }: Props) {
  const edit = (index: number, changes: Partial<Round>): void =>
    change({ rounds: rounds.with(index, { ...at(rounds, index), ...changes }) });
  return (
    <>
      {rounds.map(({ kind, stakes, questions }, index) => (
        <div key={index} className={styles.row} style={{ flexWrap: 'nowrap', gap: 4 }}>
          <b>{index + 1}</b>
          <select
            aria-label={`Round ${index + 1}`}
            value={kind}
            onChange={({ target }) => edit(index, { kind: target.value as Round['kind'] })}
          >
            {Object.entries(KINDS).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
          {kind !== 'questions' && (
            <select
              aria-label={`Board of round ${index + 1}`}
              value={stakes}
              onChange={({ target }) => edit(index, { stakes: target.value as Round['stakes'] })}
            >
              <option value="low">Low stakes</option>
              <option value="high">High stakes</option>
            </select>
          )}
          {kind === 'both' && (
            <select
              aria-label={`Length of round ${index + 1}`}
              value={questions ?? 0}
              onChange={({ target }) => edit(index, { questions: Number(target.value) || undefined })}
            >
              <option value={0}>{usual} (usual)</option>
              {counts(1, MOST_QUESTIONS).map(([count]) => (
                <option key={count} value={count}>
                  {count} asked
                </option>
              ))}
            </select>
          )}
          <button
            type="button"
            aria-label={`Remove round ${index + 1}`}
            disabled={rounds.length === 1}
            onClick={() => change({ rounds: rounds.toSpliced(index, 1) })}
          >
            ×
          </button>
        </div>
      ))}
      <div className={styles.row}>
        <button
          type="button"
          disabled={rounds.length >= MOST_ROUNDS}
          onClick={() => change({ rounds: [...rounds, { kind: 'both', stakes: 'high' }] })}
        >
          Add a round
        </button>
      </div>
    </>
  );
}
