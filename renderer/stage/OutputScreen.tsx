import { observer } from 'mobx-react-lite';
import type { Output } from '@shared/show/outputs';
import { GAME_SCREENS } from '../games/screens';
import { store } from '../link/store';
import { Holding } from './Holding';
import { Stage } from './Stage';

/** One audience output of whichever game is running. */
export const OutputScreen = observer(function OutputScreen({ output }: { output: Output | 'strip' }) {
  const { game, presentation } = store.audience;
  const screens = GAME_SCREENS[game];
  if (!screens) return null;
  const { [output]: Screen, Mascot } = screens;
  return (
    <Stage calm={presentation.reducedFlashing}>
      {presentation.holding ? output !== 'strip' && <Holding mascot={<Mascot />} /> : <Screen />}
    </Stage>
  );
});
