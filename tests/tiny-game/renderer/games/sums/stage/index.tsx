import { observer } from 'mobx-react-lite';
import type { SumsGame } from '@shared/games/sums/game';
import { linkTo } from '../../../link/game-link';
import { FitText } from '../../../stage/FitText';
import type { GameScreens } from '../../../stage/game-screens';
import { Scores } from '../../../stage/Scores';

const { audience } = linkTo<SumsGame>();

const Board = observer(function Board() {
  const { caption, choices } = audience();
  return (
    <div data-screen="board" style={{ display: 'grid', placeItems: 'center', height: '100%' }}>
      <FitText text={caption} width={1700} height={260} ink="gold" />
      <FitText text={choices.join('  ·  ')} width={1500} height={200} />
    </div>
  );
});

export const SCREENS: GameScreens = {
  board: Board,
  scoreboard: () => <Scores title="SUMS" caption="FIRST TO 3" />,
};
