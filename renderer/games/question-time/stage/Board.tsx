import { observer } from 'mobx-react-lite';
import { RECORD_TABLE, STARS_TO_WIN, type Options } from '@shared/games/question-time/rules/numbers';
import { formatNumber } from '@shared/kit/money';
import { Confetti } from '../../../stage/Confetti';
import { Instructions } from '../../../stage/Instructions';
import { RecordTable } from '../../../stage/Records';
import { quiz } from '../view';
import { Interval } from './Interval';
import { Question } from './Question';
import { StudioSet } from './StudioSet';
import styles from './StudioSet.module.css';
import { ArrowTower, StarTower } from './Towers';

function pointsFor({ seconds, bonusEvery, arrowTop, starScore }: Options): string[] {
  return [
    `Answer 1, 2 or 3 within ${seconds} seconds. A right answer earns a star, worth ${formatNumber(starScore)}.`,
    `One question in ${bonusEvery} is a BONUS. Get it right for two stars, and to wipe the bars.`,
    'A wrong answer, or none, raises the arrow and adds a bar. With three bars showing, it wipes them and raises the arrow by two.',
    `If the arrow reaches ${arrowTop}, the game is over.`,
    `${STARS_TO_WIN} stars open round 2, and earn a code to start there next time. Another ${STARS_TO_WIN} win the game!`,
  ];
}

export const Board = observer(function Board() {
  const { phase, overlay, options, won } = quiz();
  if (overlay === 'instructions')
    return (
      <StudioSet screen="board">
        <Instructions title="HOW TO PLAY QUESTION TIME" points={pointsFor(options)} />
      </StudioSet>
    );
  if (overlay === 'records') {
    return (
      <StudioSet screen="board">
        <div className={styles.records}>
          <RecordTable table={RECORD_TABLE} title="BEST SCORES" />
        </div>
      </StudioSet>
    );
  }
  return (
    <StudioSet screen="board">
      <StarTower />
      <ArrowTower />
      {phase === 'asking' || phase === 'verdict' ? <Question /> : <Interval />}
      {won && <Confetti />}
    </StudioSet>
  );
});
