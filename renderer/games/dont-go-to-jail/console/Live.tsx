import { observer } from 'mobx-react-lite';
import { ActionButton } from '../../../console/ActionButton';
import { jail } from '../view';

export const Live = observer(function Live() {
  const { phase } = jail();
  return (
    <ActionButton id="game.next" look={phase === 'over' ? 'calm' : 'go'}>
      {phase === 'over' ? 'Play again' : phase === 'holding' ? 'Roll the rest' : 'Roll'}
    </ActionButton>
  );
});
