import { observer } from 'mobx-react-lite';
import type { RefereeHostView } from '@shared/games/whammy/rules/referee/views';
import { ActionButton } from '../../../console/ActionButton';
import { actionById, keepFocus } from '../../../console/actions';
import { Decisions } from '../../../console/GameControls';
import { Keys } from '../../../console/Keys';
import { Secret } from '../../../console/Secret';
import { store } from '../../../link/store';
import { classes, vars } from '../../../stage/classes';
import { seatColor, whammy } from '../view';
import styles from './RefereeControls.module.css';

type Choice = RefereeHostView['choices'][number];
type Props = { referee: RefereeHostView };

const ChoiceButton = observer(function ChoiceButton({
  choice,
  lettered,
}: {
  choice: Choice;
  lettered: boolean;
}) {
  const { name, number, label, obvious, givesUp, isAnswer } = choice;
  const id = `referee.${name}`;
  const actions = new Set([
    number === undefined ? id : `${id}:${number}`,
    ...(obvious ? ['referee.next'] : []),
  ]);
  const keys = [...actions].flatMap((action) => actionById(action)?.keys[0] ?? []);
  // "No answer" is what Enter does, but it should not look like the thing to do.
  const leads = obvious && !givesUp;
  return (
    <button
      type="button"
      tabIndex={-1}
      className={classes(styles.choice, leads && styles.leading)}
      data-choice={name}
      onMouseDown={keepFocus}
      // The second click of a double click lands on the next step's button.
      onClick={({ detail }) => detail < 2 && void store.run(id, number === undefined ? {} : { number })}
    >
      <span>
        {lettered && number !== undefined && `${'ABC'[number - 1]}: `}
        {label} {isAnswer && !store.host.preferences.hideAnswers && <i>✓ right</i>}
      </span>
      <small>
        <Keys keys={keys} />
      </small>
    </button>
  );
});

const Question = observer(function Question({ referee: { question, kind } }: Props) {
  if (!question) return null;
  const { text, answer, category, phase, forBank } = question;
  return (
    <div className={styles.question} data-host-question>
      <p>{text || 'Your own question, asked aloud.'}</p>
      <div>
        {answer && (
          <span>
            Answer:{' '}
            <Secret key={text} revealed={phase === 'judged'}>
              {answer}
            </Secret>
          </span>
        )}
        <small>{category}</small>
        {kind === 'answer' && <ActionButton id="question.type-answer" look="inline" />}
        {phase !== 'judged' &&
          ['question.swap', ...(forBank ? [] : ['question.skip']), 'question.own'].map((id) => (
            <ActionButton key={id} id={id} look="inline" />
          ))}
      </div>
    </div>
  );
});

const ReadOut = observer(function ReadOut({ referee: { readOut } }: Props) {
  return readOut.map(({ name, total, prizes }, index) => (
    <p key={index} className={styles.readOut}>
      <b>{name}</b> takes home <b>{total}</b>
      {prizes.length > 0 ? `, including: ${prizes.join(', ')}.` : '.'}
    </p>
  ));
});

const Choices = observer(function Choices({ referee: { choices, computer, kind } }: Props) {
  if (whammy().spinning)
    return (
      <Decisions>
        <ActionButton id="spin.stop" look="stop" />
      </Decisions>
    );
  return (
    <Decisions>
      {computer && (
        <ActionButton id="referee.next" look="go">
          {computer === 'thinking' ? 'The computer is deciding…' : 'Let the computer play'}
        </ActionButton>
      )}
      {!computer &&
        choices.map((choice) => (
          <ChoiceButton
            key={`${choice.name} ${choice.number}`}
            choice={choice}
            lettered={kind === 'choose'}
          />
        ))}
      {kind === 'over' && <ActionButton id="show.new" look="inline" />}
    </Decisions>
  );
});

/** Whose turn it is, what happens next, and a button for each decision. */
export const RefereeControls = observer(function RefereeControls({ referee }: Props) {
  const { turn, spinning, round, players } = whammy();
  const spinner = referee.kind === 'turn' ? players[(turn ?? 0) - 1]?.name : undefined;
  return (
    <section
      className={styles.desk}
      style={vars({ seat: turn ? seatColor(turn) : 'var(--accent)' })}
      data-step={referee.kind}
    >
      <p className={styles.news}>
        <b>Round {round}</b> {!spinning && referee.news}
      </p>
      <div className={styles.headline}>
        <h2 aria-live="polite">{spinning ? `${spinner ?? 'The board'} is spinning` : referee.headline}</h2>
        <p>
          {spinning
            ? `${referee.computer ? 'The computer stops it by itself' : 'Stop the board when they call it'}.`
            : referee.help}
        </p>
      </div>
      <Question referee={referee} />
      <ReadOut referee={referee} />
      <Choices referee={referee} />
    </section>
  );
});
