import stage from './Stage.module.css';
import { observer } from 'mobx-react-lite';
import type { Output } from '@shared/protocol/outputs';
import { screensOf } from '../games/screens';
import { store } from '../link/store';
import { Holding } from './Holding';
import { Ranking } from './Ranking';
import styles from './Scores.module.css';
import { ScoreStrip } from './ScoreStrip';
import { Backdrop, Stage } from './Stage';
import { common } from '@shared/kit/common-words';
import { ownPicture } from './own-media';
import { Winnings } from './Winnings';

const Content = observer(function Content({ output }: { output: Output | 'strip' }) {
  const { game, presentation } = store.audience;
  const { holding, standings, winnings } = presentation;
  const screens = screensOf(game);
  if (!screens) return null;
  const { Mascot } = screens;
  const Screen = screens[output] ?? (output === 'strip' ? ScoreStrip : screens.board);
  if (holding) return output !== 'strip' && <Holding mascot={Mascot && <Mascot />} />;
  if (!(standings ?? winnings) || (output !== 'scoreboard' && output !== 'program')) return <Screen />;
  return (
    <div data-screen="evening">
      <Backdrop className={styles.set} />
      {standings && (
        <Ranking
          title={common('standings')}
          entries={standings.map(({ place, name, points, color }) => ({
            place,
            name,
            color,
            text: common('points', { count: points }),
          }))}
        />
      )}
      {winnings && <Winnings winnings={winnings} />}
    </div>
  );
});

interface OutputScreenProps {
  output: Output | 'strip';
  /** The screen makes room for the score strip, and has it underneath. */
  withStrip?: boolean;
}

/** One audience output of whichever game is running. */
export const OutputScreen = observer(function OutputScreen({ output, withStrip = false }: OutputScreenProps) {
  const { reducedFlashing, holding, locale: spoken } = store.audience.presentation;
  // Words and amounts are written everywhere, so a change of them draws the whole screen afresh.
  const wording = JSON.stringify(spoken);
  return (
    <Stage key={wording} calm={reducedFlashing} picture={ownPicture('backdrop')}>
      {withStrip && output !== 'strip' && !holding ? (
        <>
          <div className={stage.aboveStrip}>
            <Content output={output} />
          </div>
          <Content output="strip" />
        </>
      ) : (
        <Content output={output} />
      )}
    </Stage>
  );
});
