import { say } from '@shared/games/question-time/words';
import { observer } from 'mobx-react-lite';
import { RECORD_TABLE, STARS_TO_WIN, type Options } from '@shared/games/question-time/rules/numbers';
import { formatNumber } from '@shared/kit/money';
import { Instructions } from '../../../stage/Instructions';
import { RecordTable } from '../../../stage/Records';
import { quiz } from '../view';
import { Ending, Interval } from './Interval';
import { Question } from './Question';
import { StudioSet } from './StudioSet';
import styles from './StudioSet.module.css';
import { ArrowTower, StarTower } from './Towers';
import { common } from '@shared/kit/common-words';

function pointsFor({ seconds, bonusEvery, arrowTop, starScore }: Options): string[] {
  return [
    say('helpAnswer', { seconds, points: formatNumber(starScore) }),
    say('helpBonus', { count: bonusEvery }),
    say('helpMiss'),
    say('helpArrow', { top: arrowTop }),
    say('helpStars', { count: STARS_TO_WIN }),
  ];
}

export const Board = observer(function Board() {
  const { phase, overlay, options } = quiz();
  if (overlay === 'instructions')
    return (
      <StudioSet screen="board">
        <Instructions title={common('howToPlay')} points={pointsFor(options)} />
      </StudioSet>
    );
  if (overlay === 'records') {
    return (
      <StudioSet screen="board">
        <div className={styles.records}>
          <RecordTable table={RECORD_TABLE} title={common('bestScores')} />
        </div>
      </StudioSet>
    );
  }
  if (phase === 'over')
    return (
      <StudioSet screen="board">
        <Ending />
      </StudioSet>
    );
  return (
    <StudioSet screen="board">
      {' '}
      <StarTower />
      <ArrowTower />
      {phase === 'asking' || phase === 'verdict' ? <Question /> : <Interval />}
    </StudioSet>
  );
});
