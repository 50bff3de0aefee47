import { observer } from 'mobx-react-lite';
import { formatNumber } from '@shared/kit/money';
import { ActionButton } from '../../../console/ActionButton';
import { keepFocus } from '../../../console/actions';
import { Decisions, GameControls } from '../../../console/GameControls';
import { Secret } from '../../../console/Secret';
import { store } from '../../../link/store';
import { caption, game, gameHost, podiums } from '../view';
import styles from './Controls.module.css';
import { step } from './steps';

const TOOLS = ['question.swap', 'score.set', 'instructions', 'files.choose', 'leave'];

const Squares = observer(function Squares() {
  const { squares, highlight, situation } = game();
  return (
    <div className={styles.squares}>
      {squares.map(({ category, owner }, index) => (
        <button
          key={index}
          type="button"
          tabIndex={-1}
          data-owner={owner ?? undefined}
          aria-current={situation === 'picking' && highlight === index + 1}
          onMouseDown={keepFocus}
          onClick={() => void store.run('square.pick', { square: index + 1 })}
        >
          {owner ?? category}
        </button>
      ))}
    </div>
  );
});

const Rulings = observer(function Rulings() {
  const again = game().question ? '' : 'Overturn: ';
  return (
    <>
      <ActionButton id="rule:right" tint="#17603a">
        {again}Right
      </ActionButton>
      <ActionButton id="rule:wrong" tint="#7a1c28">
        {again}Wrong
      </ActionButton>
    </>
  );
});

const Question = observer(function Question({ text, choices }: { text: string; choices: string[] }) {
  const { category, secondsLeft, verdict } = game();
  return (
    <>
      <p>
        {category} · {secondsLeft} s left
      </p>
      <p className={styles.question}>{text}</p>
      <p className={styles.answer}>
        Answer:{' '}
        <Secret key={text} revealed={verdict !== null}>
          {gameHost().answer ?? ''}
        </Secret>
      </p>
      <div className={styles.buttons}>
        {!verdict && choices.length > 0 && (
          <Decisions>
            {choices.map((choice, index) => (
              <ActionButton key={choice} id={`answer:${index + 1}`}>
                {choice}
              </ActionButton>
            ))}
          </Decisions>
        )}
        <Decisions>
          <Rulings />
        </Decisions>
      </div>
    </>
  );
});

export const Controls = observer(function Controls() {
  const { question, verdict, situation } = game();
  const asked = question ?? verdict;
  return (
    <GameControls
      podiums={podiums()}
      format={formatNumber}
      headline={caption()}
      help={step().help}
      tools={TOOLS}
      hasSecrets
    >
      {asked ? <Question text={asked.text} choices={asked.choices} /> : situation !== 'ready' && <Squares />}
      {situation === 'over' && (
        <Decisions>
          <Rulings />
        </Decisions>
      )}
      {situation === 'picking' && (
        <Decisions>
          {['Left', 'Up', 'Down', 'Right'].map((way) => (
            <ActionButton key={way} id={`highlight.move:${way.toLowerCase()}`}>
              {way}
            </ActionButton>
          ))}
        </Decisions>
      )}
    </GameControls>
  );
});

export const Live = observer(function Live() {
  const { situation } = game();
  if (situation === 'asking')
    return (
      <div className={styles.live}>
        <ActionButton id="clock.stop" look="stop" />
      </div>
    );
  return (
    <div className={styles.live}>
      <ActionButton id="next" look={situation === 'over' ? 'calm' : 'go'}>
        {step().next}
      </ActionButton>
    </div>
  );
});

export function Card() {
  return (
    <div className={styles.card}>
      <Controls />
      <Live />
    </div>
  );
}
