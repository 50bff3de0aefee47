import { observer } from 'mobx-react-lite';
import { Secret } from '../../../console/Secret';
import { Seconds } from '../stage/Seconds';
import { quiz, quizHost } from '../view';
import styles from './Details.module.css';
import { ON_CARD } from '../../../console/answers';

export const Details = observer(function Details() {
  const { question, clock, number, code } = quiz();
  const host = quizHost();
  return (
    <div className={styles.facts}>
      {clock && !ON_CARD && (
        <b role="timer">
          <Seconds endsAt={clock.endsAt} msLeft={clock.msLeft} draw={(seconds) => `${seconds} s left`} />
        </b>
      )}
      {host.last && (
        <p className={question ? styles.aside : undefined}>
          Last, ruled {host.last.right ? 'right' : 'wrong'}: {host.last.text} <b>{host.last.answer}</b>
        </p>
      )}
      {number === 0 || code ? (
        <p>
          Questions: {host.files.join(' and ')} · Code: <Secret revealed={code !== null}>{host.code}</Secret>
        </p>
      ) : null}
    </div>
  );
});
