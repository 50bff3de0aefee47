import { observer } from 'mobx-react-lite';
import { ActionButton } from '../../../console/ActionButton';
import { Decisions, GameControls } from '../../../console/GameControls';
import { Secret } from '../../../console/Secret';
import { Seconds } from '../stage/Seconds';
import { podiums, quiz, quizHost } from '../view';
import styles from './Controls.module.css';
import { currentStep } from './step';

const TOOLS = [
  'pause',
  'ruling.reverse',
  'score.set',
  'code',
  'player.name',
  'instructions',
  'records',
  'files.choose',
];

export const Live = observer(function Live() {
  const { next } = currentStep();
  return (
    <div className={styles.live}>
      {next === null ? (
        <ActionButton id="pause" look="stop" />
      ) : (
        <ActionButton id="next" look="go">
          {next}
        </ActionButton>
      )}
    </div>
  );
});

const Facts = observer(function Facts() {
  const { question, clock, round, number, code } = quiz();
  const host = quizHost();
  return (
    <div className={styles.facts}>
      {question && clock && (
        <>
          <p className={styles.question}>{question.text}</p>
          <p>
            <b role="timer">
              <Seconds endsAt={clock.endsAt} msLeft={clock.msLeft} draw={(seconds) => `${seconds} s`} />
            </b>{' '}
            · Answer:{' '}
            <Secret key={`${round} ${number}`} revealed={false}>
              {host.answer ?? ''}
            </Secret>
          </p>
        </>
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

export const Controls = observer(function Controls() {
  const { question } = quiz();
  const { headline, help, next } = currentStep();
  return (
    <GameControls {...podiums()} headline={headline} help={help} tools={TOOLS} hasSecrets>
      <Facts />
      <Decisions>
        {question?.choices.map((choice, index) => (
          <ActionButton key={index} id={`answer:${index + 1}`}>
            <span className={styles.choice}>{choice}</span>
          </ActionButton>
        ))}
        {next !== null && (
          <ActionButton id="next" tint="#17603a">
            {next}
          </ActionButton>
        )}
      </Decisions>
    </GameControls>
  );
});
