import { toJS } from 'mobx';
import { observer } from 'mobx-react-lite';
import type { Mapping } from '@shared/formats/questions/columns';
import type { FileRead } from '@shared/protocol/preview';
import styles from './Proposals.module.css';

/** Offers each way in which a file could be read, with the first questions that it would give. */
export const Proposals = observer(function Proposals({
  proposals,
  choose,
}: Pick<FileRead, 'proposals'> & { choose: (mapping: Mapping) => void }) {
  return (
    <div className={styles.proposals} role="group" aria-label="Ways to read it">
      {proposals.map(({ title, mapping, first }) => (
        <button key={title} type="button" onClick={() => choose(toJS(mapping))}>
          {first.map(({ text, choices, answer, answers = [answer] }, index) => (
            <span key={index} className={styles.question}>
              <b>{text}</b>
              {(choices.length > 0 ? choices : answers).map((choice) => (
                <span key={choice} data-right={answers.includes(choice) || undefined}>
                  {answers.includes(choice) && '✓ '}
                  {choice}
                </span>
              ))}
            </span>
          ))}
          <small>{title}</small>
        </button>
      ))}
    </div>
  );
});
