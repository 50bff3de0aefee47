import { observer } from 'mobx-react-lite';
import { linkTo } from '../../../../../../renderer/link/game-link';
import { FitText } from '../../../../../../renderer/stage/FitText';
import type { GameScreens } from '../../../../../../renderer/stage/game-screens';
import { Scores } from '../../../../../../renderer/stage/Scores';
import type { SumsGame } from '../../../../shared/games/sums/game';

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
