import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { QuizView } from '@shared/games/crowd-quiz/views';
import { say } from '@shared/games/crowd-quiz/words';
import { common, onPaper } from '@shared/kit/common-words';
import { formatNumber } from '@shared/kit/money';
import { store } from '../../../link/store';
import { Confetti } from '../../../stage/Confetti';
import { Rays } from '../../../stage/LogoCard';
import { Ranking } from '../../../stage/Ranking';
import { RevealedTable } from '../../../stage/RevealedTable';
import { ScoreStrip } from '../../../stage/ScoreStrip';
import { JoinScreen, Leaderboard } from '../../../stage/crowd/CrowdScreens';
import type { GameScreens } from '../../../stage/game-screens';
import { quiz } from '../view';

import { Question } from './Question';
import crowdStyles from '../../../stage/crowd/Crowd.module.css';
import { RoundCard } from './RoundCard';

const Table = observer(function Table({ table: { round, rows } }: { table: NonNullable<QuizView['table']> }) {
  return (
    <RevealedTable
      title={quiz().round ? say('tableAfter', { number: round }) : say('table')}
      heads={[say('inRound'), say('inAll')]}
      rows={rows.map(
        (row) =>
          row && {
            ...row,
            gain: row.inRound,
            badge: row.hasJoker ? onPaper('joker').toUpperCase() : undefined,
          },
      )}
    />
  );
});

/** Nobody with a score of 0 appears on the podium. */
function Winners({ table }: { table: NonNullable<QuizView['table']> }) {
  const entries = table.rows.flatMap((row) => {
    if (!row || row.place > 3 || row.points <= 0) return [];
    const points = formatNumber(row.points);
    return {
      place: row.place,
      name: row.name,
      text: row.wonTie ? [points, say('wonTie')] : points,
      marked: row.place === 1,
    };
  });
  return (
    <div className={crowdStyles.leaders}>
      <Ranking
        title={entries.length > 0 ? say('winners') : common('noWinner')}
        rows={Math.min(6, Math.ceil(entries.length / 2) || 1)}
        entries={entries}
      />
    </div>
  );
}

/** With teams, the board ranks people and the scoreboard ranks teams, until the board shows the winning teams. */
const Screen = observer(function Screen({ name }: { name: 'board' | 'scoreboard' }) {
  const { phase, question, table, pace } = quiz();
  const { crowd } = store.audience.presentation;
  const contentOf = (): ReactNode => {
    if (!crowd) return null;
    if (name === 'board' && question) return <Question />;
    if (name === 'board' && ['title', 'collect', 'marking'].includes(phase)) return <RoundCard key={phase} />;
    if (name === 'board' && phase === 'over' && table) return <Winners table={table} />;
    if (table && (phase === 'table' || pace === 'rounds')) return <Table key={table.round} table={table} />;
    if (phase === 'lobby' || pace === 'rounds' || crowd.leaders.length === 0)
      return (
        <JoinScreen crowd={crowd} title={quiz().round ? store.audience.presentation.title : say('title')} />
      );
    return (
      <Leaderboard
        crowd={crowd}
        of={name === 'scoreboard' && crowd.teams.length > 0 && phase !== 'over' ? 'teams' : 'leaders'}
      />
    );
  };
  return (
    <div data-screen={name}>
      <Rays />
      {phase === 'over' && <Confetti />}
      {contentOf()}
    </div>
  );
});

const ON_THE_STRIP = 3;

const Strip = observer(function Strip() {
  const leaders = store.audience.presentation.crowd?.leaders ?? [];
  const podiums = leaders
    .filter(({ points }) => points > 0)
    .slice(0, ON_THE_STRIP)
    .map(({ name, points, place }) => ({
      name,
      score: points,
      active: false,
      wins: place === 1,
      hidden: false,
    }));
  return <ScoreStrip podiums={podiums} />;
});

export const SCREENS: GameScreens = {
  strip: Strip,
  board: () => <Screen name="board" />,
  scoreboard: () => <Screen name="scoreboard" />,
};
