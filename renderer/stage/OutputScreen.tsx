import { observer } from 'mobx-react-lite';
import type { Output } from '@shared/show/outputs';
import { GAME_SCREENS } from '../games/screens';
import { store } from '../link/store';
import { Stage } from './Stage';

/** One audience output of whichever game is running. */
export const OutputScreen = observer(function OutputScreen({ output }: { output: Output }) {
  const Screen = GAME_SCREENS[store.audience.game]?.[output];
  return <Stage>{Screen && <Screen />}</Stage>;
});
