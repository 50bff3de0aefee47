import { common, inOrder } from '@shared/kit/common-words';
import type { Output } from '@shared/protocol/outputs';
import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { screensOf } from '../games/screens';
import { store } from '../link/store';
import { BracketScreen } from './between/BracketScreen';
import { ItemScreen } from './between/ItemScreen';
import { CrowdBug } from './crowd/CrowdBug';
import { JoinCorner, JoinScreen, Leaderboard } from './crowd/CrowdScreens';
import { Holding } from './Holding';
import { ownPicture } from './own-media';
import { Ranking } from './Ranking';
import styles from './Scores.module.css';
import { ScoreStrip } from './ScoreStrip';
import { SeasonScreen } from './SeasonScreen';
import { Backdrop, Stage } from './Stage';
import stage from './Stage.module.css';
import { Winnings } from './Winnings';

const Content = observer(function Content({ output }: { output: Output | 'strip' }) {
  const { game, presentation } = store.audience;
  const { holding, standings, winnings, bracket, season, item, crowd } = presentation;
  const screens = screensOf(game);
  if (!screens) return null;
  const { Mascot } = screens;
  const Screen = screens[output] ?? (output === 'strip' ? ScoreStrip : screens.board);
  if (holding)
    return (
      output !== 'strip' && (
        <>
          <Holding mascot={Mascot && <Mascot />} />
          {!presentation.isOver && <JoinCorner />}
        </>
      )
    );
  if (crowd?.showing && output !== 'strip' && (item || output === 'scoreboard' || output === 'program'))
    return (
      <div data-screen="crowd">
        <Backdrop className={styles.set} />
        {crowd.showing === 'code' ? (
          <JoinScreen crowd={crowd} />
        ) : (
          <Leaderboard crowd={crowd} of={crowd.showing} />
        )}
      </div>
    );
  const table = standings ?? winnings ?? bracket ?? (season && [season]);
  if (!item && (!table || (output !== 'scoreboard' && output !== 'program')))
    return (
      <>
        <Screen key={game} />
        {output !== 'strip' && output !== 'monitor' && <CrowdBug />}
      </>
    );
  if (output === 'strip') return null;
  if (item && (!table || table.length === 0))
    return (
      <div data-screen="item">
        <ItemScreen item={item} mascot={Mascot && <Mascot />} />
        {(item.kind === 'break' || (item.kind === 'slide' && !presentation.exhibit)) && <JoinCorner />}
      </div>
    );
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
      {bracket && <BracketScreen bracket={bracket} />}
      {season && <SeasonScreen season={season} />}
    </div>
  );
});

/** Each change of item comes up out of the dark, so that no screen is seen being built. */
const Transition = observer(function Transition() {
  const { scene } = store.audience.presentation;
  const [settled, setSettled] = useState(scene);
  return (
    scene !== settled && (
      <div
        key={scene}
        className={stage.transition}
        data-transition
        onAnimationEnd={() => setSettled(scene)}
      />
    )
  );
});

interface OutputScreenProps {
  output: Output | 'strip';
  /** The screen makes room for the score strip, and has it underneath. */
  withStrip?: boolean;
}

/** One audience output of whichever game is running. */
export const OutputScreen = observer(function OutputScreen({ output, withStrip = false }: OutputScreenProps) {
  const { reducedFlashing, holding, item, rehearsal, locale: spoken } = store.audience.presentation;
  // Words and amounts are written everywhere, so a change of them draws the whole screen afresh.
  const wording = JSON.stringify(spoken);
  return (
    <Stage key={wording} calm={reducedFlashing} picture={ownPicture('backdrop')}>
      {withStrip && output !== 'strip' && !holding && !item ? (
        <>
          <div className={stage.aboveStrip}>
            <Content output={output} />
          </div>
          <Content output="strip" />
        </>
      ) : (
        <Content output={output} />
      )}
      <Transition />
      {rehearsal && <strong className={stage.rehearsal}>{inOrder('rehearsal')}</strong>}
    </Stage>
  );
});
