import { observer } from 'mobx-react-lite';
import { plural } from '@shared/kit/money';
import type { Output } from '@shared/protocol/outputs';
import { screensOf } from '../games/screens';
import { store } from '../link/store';
import { Holding } from './Holding';
import { Ranking } from './Ranking';
import styles from './Scores.module.css';
import { ScoreStrip } from './ScoreStrip';
import { Backdrop, Stage } from './Stage';

const Content = observer(function Content({ output }: { output: Output | 'strip' }) {
  const { game, presentation } = store.audience;
  const { holding, standings } = presentation;
  const screens = screensOf(game);
  if (!screens) return null;
  const { Mascot } = screens;
  const Screen = screens[output] ?? (output === 'strip' ? ScoreStrip : screens.board);
  if (holding) return output !== 'strip' && <Holding mascot={Mascot && <Mascot />} />;
  if (!standings || (output !== 'scoreboard' && output !== 'program')) return <Screen />;
  return (
    <div data-screen="evening">
      <Backdrop className={styles.set} />
      <Ranking
        title="TONIGHT'S STANDINGS"
        entries={standings.map(({ place, name, points, color }) => ({
          place,
          name,
          color,
          text: plural(points, 'point'),
        }))}
      />
    </div>
  );
});

/** One audience output of whichever game is running. */
export const OutputScreen = observer(function OutputScreen({ output }: { output: Output | 'strip' }) {
  return (
    <Stage calm={store.audience.presentation.reducedFlashing}>
      <Content output={output} />
    </Stage>
  );
});
