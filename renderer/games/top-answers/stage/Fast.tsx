import { observer } from 'mobx-react-lite';
import { FAST_SURVEYS, FAST_TARGET } from '@shared/games/top-answers/rules/numbers';
import type { SurveyView } from '@shared/games/top-answers/views';
import { say } from '@shared/games/top-answers/words';
import { Confetti } from '../../../stage/Confetti';
import { FitText } from '../../../stage/FitText';
import { ClockBar } from '../../../stage/question/ClockBar';
import { game } from '../view';
import { Foot, Head, PANEL } from './Round';
import { Slat } from './Slat';
import styles from './Stage.module.css';

const SLAT = {
  width: (PANEL.width - PANEL.gap) / 2,
  height: (PANEL.height + PANEL.gap) / FAST_SURVEYS - PANEL.gap,
};

export const Fast = observer(function Fast({ fast }: { fast: NonNullable<SurveyView['fast']> }) {
  const { question, caption, prize } = game();
  const { columns, player, at, total, clock, recalled, isWon } = fast;
  return (
    <>
      <Head left={say('fastRound')} value={total} right={say('toWin', { points: FAST_TARGET })} />
      <ol
        className={styles.slats}
        style={{ gridTemplateRows: `repeat(${FAST_SURVEYS}, auto)`, gap: PANEL.gap }}
      >
        {columns.flatMap((answers, column) =>
          answers.map(({ isGiven, shown }, row) => (
            <Slat
              key={`${column} ${row}`}
              {...SLAT}
              tag={isGiven ? '?' : ''}
              answer={shown}
              isLeft={shown?.points === 0}
              isCurrent={column + 1 === player && row === at}
            />
          )),
        )}
      </ol>
      <Foot text={question?.text ?? ((isWon && prize) || recalled) ?? (prize || caption)}>
        {clock ? (
          <div className={styles.clock}>
            <ClockBar {...clock} />
          </div>
        ) : (
          <FitText text={caption.toUpperCase()} width={900} height={44} ink="dark" />
        )}
      </Foot>
      {isWon && <Confetti />}
    </>
  );
});
