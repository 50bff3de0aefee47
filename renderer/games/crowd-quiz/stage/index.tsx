import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { say } from '@shared/games/crowd-quiz/words';
import { inCrowd } from '@shared/kit/common-words';
import { LETTERS } from '@shared/kit/poll';
import { store } from '../../../link/store';
import { Confetti } from '../../../stage/Confetti';
import { FitText } from '../../../stage/FitText';
import { Rays } from '../../../stage/LogoCard';
import { ScoreStrip } from '../../../stage/ScoreStrip';
import { JoinScreen, Leaderboard, toType } from '../../../stage/crowd/CrowdScreens';
import type { GameScreens } from '../../../stage/game-screens';
import { QuestionBody } from '../../../stage/question/QuestionBody';
import { quiz } from '../view';
import styles from './Quiz.module.css';

const Question = observer(function Question() {
  const { question, number, total } = quiz();
  const { crowd } = store.audience.presentation;
  if (!question) return null;
  const { text, choices, answer } = question;
  return (
    <div className={styles.question}>
      <header>
        <FitText text={say('question', { number, total })} width={620} height={70} ink="title" />
        <FitText
          text={
            crowd?.open && crowd.address
              ? toType(crowd.address)
              : inCrowd('playing', { count: crowd?.count ?? 0 })
          }
          width={560}
          height={48}
          ink="backdrop"
        />
      </header>
      <QuestionBody
        key={number}
        width={1760}
        height={900}
        text={text}
        clock={store.audience.countdown}
        answers={choices.map((choice, index) => ({
          text: choice,
          tag: LETTERS.charAt(index),
          mark: answer === null ? undefined : answer === index + 1 ? 'right' : 'passedOver',
        }))}
      />
    </div>
  );
});

/** Where there are teams, the board has the people and the scoreboard the teams, until the board names the winning teams. */
const Screen = observer(function Screen({ name }: { name: 'board' | 'scoreboard' }) {
  const { phase } = quiz();
  const { crowd } = store.audience.presentation;
  const contentOf = (): ReactNode => {
    if (!crowd) return null;
    if (name === 'board' && (phase === 'asking' || phase === 'judged')) return <Question />;
    if (phase === 'lobby' || crowd.leaders.length === 0)
      return <JoinScreen crowd={crowd} title={say('title')} />;
    if (name === 'board' && phase === 'over')
      return (
        <Leaderboard
          crowd={crowd}
          of={crowd.teams.some(({ points }) => points > 0) ? 'teams' : 'leaders'}
          title={say('winners')}
          lastPlace={3}
        />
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
