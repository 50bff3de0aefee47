import { observer } from 'mobx-react-lite';
import { ActionButton } from '../../../console/ActionButton';
import type { GameConsole } from '../../../console/game-console';
import { jotto, jottoHost } from '../view';
import { Controls } from './Controls';
import styles from './Controls.module.css';
import { NewShow } from './NewShow';

const Live = observer(function Live() {
  return (
    <div className={styles.live}>
      <ActionButton id="game.next" look={jotto().phase === 'over' || jotto().wheel?.spin ? 'calm' : 'go'}>
        {jottoHost().enter}
      </ActionButton>
    </div>
  );
});

export const JOTTOMANIA_CONSOLE: GameConsole = {
  Live,
  Controls,
  Card: Controls,
  advice: () => jottoHost().help,
  editors: {},
  panels: { 'new-show': { title: 'New show', Body: NewShow } },
};
