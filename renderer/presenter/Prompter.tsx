import { observer } from 'mobx-react-lite';
import { store } from '../link/store';
import { useBoxSize } from '../stage/box-size';
import { vars } from '../stage/classes';
import { FitText } from '../stage/FitText';
import { scoreFormat, seatColor } from '../stage/podiums';
import { ClockBar } from '../stage/question/ClockBar';
import styles from './Backstage.module.css';
import { StatusBar } from './StatusBar';

/** Draws text as large as its part of the screen allows. */
function Large({ text, className, most }: { text: string; className: string | undefined; most: number }) {
  const [box, { width, height }] = useBoxSize();
  return (
    <div ref={box} className={className}>
      {width > 0 && (
        <FitText
          text={text}
          width={width * 0.97}
          height={height * 0.94}
          largest={height * most}
          mostLines={12}
          lineHeight={1.12}
          face="text"
          ink="plain"
        />
      )}
    </div>
  );
}

/** Returns the question's answer, or the answers of a survey that are still hidden. */
function answerOf(): string {
  const { question, choices } = store.host.step;
  const hidden = choices.flatMap(({ secret, taken, label }) => (secret && !taken ? label : []));
  return question ? question.answer || hidden.join('   /   ') : '';
}

function toRead(): string {
  const {
    step: { question, news },
    order: { notes, announcements, covering },
  } = store.host;
  const due = announcements.find(({ isDue }) => isDue);
  const item = covering && [due && `${due.what}: ${due.who}`, notes].filter(Boolean).join('\n');
  if (question) return [question.text, question.choices?.join(' · ')].filter(Boolean).join('\n');
  return item || [news, notes].filter(Boolean).join('\n');
}

/** The presenter's monitor, which is laid out to be read from four metres away. */
export const Prompter = observer(function Prompter() {
  const { podiums, countdown } = store.audience;
  const {
    step: { headline, question },
    toPresenter,
  } = store.host;
  return (
    <main className={styles.prompter} data-screen="prompter">
      <StatusBar />
      {toPresenter && (
        <p key={toPresenter} className={styles.message} role="status">
          {toPresenter}
        </p>
      )}
      <h1>{headline}</h1>
      {toRead() && <Large text={toRead()} className={styles.reading} most={0.3} />}
      {answerOf() && <Large text={answerOf()} className={styles.answer} most={0.7} />}
      {question?.notes && <p className={styles.notes}>{question.notes}</p>}
      {countdown && (
        <div className={styles.clock}>
          <ClockBar {...countdown} />
        </div>
      )}
      <ol
        className={styles.players}
        data-alone={toRead() ? undefined : ''}
        style={vars({ seats: podiums.length })}
      >
        {podiums.map(({ name, score, active, wins }, index) => (
          <li key={index} style={vars({ seat: seatColor(index + 1) })} aria-current={active || wins}>
            <span>
              {active && '▶ '}
              {name}
            </span>{' '}
            <b data-score>{scoreFormat()(score)}</b>
          </li>
        ))}
      </ol>
    </main>
  );
});
