import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { inOrder } from '@shared/kit/common-words';
import type { Output } from '@shared/protocol/outputs';
import { showsGame } from '@shared/protocol/presentation';
import type { TableOnAir } from '@shared/protocol/tables';
import { screensOf } from '../games/screens';
import { store } from '../link/store';
import { Holding } from './Holding';
import { Ranking } from './Ranking';
import { ScoreStrip } from './ScoreStrip';
import styles from './Scores.module.css';
import { SeasonRecords } from './SeasonRecords';
import { Backdrop, Stage } from './Stage';
import stage from './Stage.module.css';
import { Winnings } from './Winnings';
import { BracketScreen } from './between/BracketScreen';
import { ItemScreen } from './between/ItemScreen';
import { DrawScreen } from './ceremony/DrawScreen';
import { PodiumScreen, PrizesScreen } from './ceremony/PrizeGivingScreens';
import { CrowdBug } from './crowd/CrowdBug';
import { JoinCorner, JoinScreen, SurveyCall } from './crowd/CrowdScreens';
import { ownPicture } from './own-media';
import { Surround } from './Surround';

const Table = observer(function Table({ table }: { table: TableOnAir }) {
  const { crowd } = store.audience.presentation;
  return (
    <div data-screen={table.kind === 'code' ? 'crowd' : 'evening'}>
      <Backdrop className={styles.set} />
      {table.kind === 'ranking' && <Ranking title={table.title} entries={table.lines} />}
      {table.kind === 'winnings' && <Winnings winnings={table.winnings} />}
      {table.kind === 'bracket' && <BracketScreen bracket={table.bracket} />}
      {table.kind === 'records' && <SeasonRecords records={table.records} />}
      {table.kind === 'code' && crowd && <JoinScreen crowd={crowd} />}
    </div>
  );
});

const Content = observer(function Content({ output }: { output: Output | 'strip' }) {
  const { game, presentation } = store.audience;
  const { onAir } = presentation;
  const screens = screensOf(game);
  if (!screens || (output === 'strip' && !showsGame(onAir))) return null;
  const { Mascot } = screens;
  const mascot = Mascot && <Mascot />;

  if (onAir.kind === 'holding')
    return (
      <>
        <Holding mascot={mascot} isOver={onAir.isOver} />
        {!onAir.isOver && <JoinCorner />}
        <SurveyCall />
      </>
    );
  if (
    onAir.kind === 'table' &&
    (onAir.behind.kind === 'item' || output === 'scoreboard' || output === 'program')
  )
    return <Table table={onAir.table} />;
  if (onAir.kind === 'item') {
    const { item } = onAir;
    const { table, ceremony } = item;
    if (table) return <Table table={table} />;
    if (ceremony?.kind === 'draw') return <DrawScreen title={item.title} draw={ceremony} />;
    if (ceremony?.kind === 'podium') return <PodiumScreen podium={ceremony} />;
    if (ceremony) return <PrizesScreen prizes={ceremony.prizes} />;
    return (
      <div data-screen="item">
        <ItemScreen item={item} mascot={mascot} />
        {(item.kind === 'break' || (item.kind === 'slide' && !presentation.media)) && <JoinCorner />}
        <SurveyCall />
      </div>
    );
  }

  const Screen = screens[output] ?? (output === 'strip' ? ScoreStrip : screens.board);
  return (
    <>
      <Screen key={game} />
      {output !== 'strip' && output !== 'monitor' && <CrowdBug />}
    </>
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
  const { reducedFlashing, onAir, rehearsal, locale: spoken } = store.audience.presentation;
  // Words and amounts are written everywhere, so a change of them draws the whole screen afresh.
  const wording = JSON.stringify(spoken);
  return (
    <Stage
      key={wording}
      calm={reducedFlashing}
      picture={ownPicture('backdrop')}
      beside={
        output === 'strip'
          ? undefined
          : (room) => <Surround room={room} hasScores={output !== 'scoreboard'} />
      }
    >
      {withStrip && output !== 'strip' && showsGame(onAir) ? (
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
