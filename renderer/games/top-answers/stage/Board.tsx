import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { say } from '@shared/games/top-answers/words';
import { common } from '@shared/kit/common-words';
import { store } from '../../../link/store';
import { JoinScreen } from '../../../stage/crowd/CrowdScreens';
import { FitText } from '../../../stage/FitText';
import { Instructions } from '../../../stage/Instructions';
import { Backdrop } from '../../../stage/Stage';
import { Victory } from '../../../stage/Victory';
import { game, useEvent } from '../view';
import { Cross } from './Cross';
import { Fast } from './Fast';
import { Round } from './Round';
import styles from './Stage.module.css';
import { Team } from './Team';

const HELP = ['helpFaceOff', 'helpPot', 'helpStrike', 'helpSteal', 'helpWin'] as const;

const Strike = observer(function Strike() {
  const missed = useEvent('answer.missed');
  return (
    missed && (
      <div key={`${missed.crosses} ${game().turn}`} className={styles.strike} data-strike={missed.crosses}>
        {range(missed.crosses).map((cross) => (
          <Cross key={cross} size={[1000, 900, 620][missed.crosses - 1] ?? 610} />
        ))}
      </div>
    )
  );
});

const Middle = observer(function Middle() {
  const { fast, answers, caption } = game();
  if (fast) return <Fast fast={fast} />;
  if (answers.length > 0) return <Round />;
  return (
    <div className={styles.logo}>
      <FitText text={say('title')} width={1140} height={440} mostLines={2} lineHeight={0.92} ink="gold" />
      <FitText text={caption.toUpperCase()} width={1140} height={70} />
    </div>
  );
});

export const Board = observer(function Board() {
  const { phase, instructions, fast, prize } = game();
  const { crowd } = store.audience.presentation;
  if (phase === 'asking' && crowd)
    return (
      <div data-screen="board">
        <JoinScreen crowd={crowd} title={say('askTheRoom')} />
      </div>
    );
  if (phase === 'over' && !instructions)
    return (
      <div data-screen="board">
        <Victory>
          {fast?.isWon && prize && <FitText text={prize} width={1400} height={110} ink="title" />}
        </Victory>
      </div>
    );
  return (
    <div data-screen="board">
      <Backdrop className={styles.set} />
      <div className={styles.panel} />
      <Middle />
      <Team team={1} />
      <Team team={2} />
      <Strike />
      {instructions && <Instructions title={common('howToPlay')} points={HELP.map((key) => say(key))} />}
    </div>
  );
});
