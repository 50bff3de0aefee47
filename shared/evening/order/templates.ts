import { inOrder } from '../../kit/common-words';
import type { CrowdRules } from '../../protocol/crowd';
import { SHIPPED } from '../../protocol/file-refs';
import type { Sketch } from './items';

export interface Template {
  id: string;
  title: string;
  blurb: string;
  /** In the audience's language. */
  sketch(): Sketch[];
  /** What it needs of the crowd. */
  crowd?: Partial<CrowdRules>;
}

/** Running orders to start from. */
export const TEMPLATES: readonly Template[] = [
  {
    id: 'party',
    title: 'A party',
    blurb: 'An hour: three games, a break and the prize-giving.',
    sketch: () => [
      {
        kind: 'slide',
        title: inOrder('welcome'),
        minutes: 2,
        notes: 'Welcome everyone, and call up the first players.',
      },
      { kind: 'game', game: 'jottomania', mode: 'tournament', options: { rounds: 2 }, minutes: 14 },
      { kind: 'game', game: 'whammy', mode: 'referee', minutes: 20 },
      { kind: 'break', minutes: 10 },
      { kind: 'standings', notes: 'The top two play the final.' },
      {
        kind: 'game',
        game: 'tik-tak-kno',
        mode: 'two-player',
        title: inOrder('final'),
        players: { from: 'top', count: 2 },
        minutes: 9,
      },
      { kind: 'winnings', minutes: 3 },
      { kind: 'slide', title: inOrder('thanks') },
    ],
  },
  {
    id: 'phones',
    title: 'A party with phones',
    blurb: 'An hour: two quizzes for the whole room, and its best three at the board.',
    sketch: () => [
      {
        kind: 'slide',
        title: inOrder('welcome'),
        minutes: 5,
        notes: 'Have everyone scan the code, and choose their table.',
      },
      { kind: 'game', game: 'crowd-quiz', mode: 'crowd', minutes: 10 },
      { kind: 'game', game: 'whammy', mode: 'referee', players: { from: 'crowd', count: 3 }, minutes: 20 },
      { kind: 'break', minutes: 10 },
      { kind: 'game', game: 'crowd-quiz', mode: 'crowd', minutes: 10 },
      { kind: 'standings', minutes: 2 },
      { kind: 'winnings', minutes: 2 },
      { kind: 'slide', title: inOrder('thanks') },
    ],
  },
  {
    id: 'pub',
    title: 'A pub quiz',
    blurb: 'Ninety minutes: five rounds for teams, on a phone each or on paper.',
    crowd: { joinAs: 'teams' },
    sketch: () => [
      {
        kind: 'slide',
        title: inOrder('welcome'),
        minutes: 10,
        notes: 'Have one phone at each table scan the code. Add teams that play on paper under People.',
      },
      {
        kind: 'game',
        game: 'crowd-quiz',
        mode: 'crowd',
        title: inOrder('pubQuiz'),
        options: { pace: 'rounds', points: 1, jokers: true },
        files: [{ path: `${SHIPPED}PUB-QUIZ.CSV`, kind: 'questions' }],
        minutes: 75,
      },
      { kind: 'winnings', minutes: 3 },

      { kind: 'slide', title: inOrder('thanks') },
    ],
  },
  {
    id: 'lesson',
    title: 'A lesson',
    blurb: '40 minutes of questions, for a class in teams.',
    sketch: () => [
      {
        kind: 'slide',
        title: inOrder('welcome'),
        minutes: 3,
        notes: "Make the teams. The games ask the evening's questions, which you load under Files.",
      },
      { kind: 'game', game: 'tik-tak-kno', mode: 'two-player', minutes: 10 },
      { kind: 'game', game: 'whammy', mode: 'referee', options: { questions: 10 }, minutes: 23 },
      { kind: 'standings', minutes: 3 },
      { kind: 'slide', title: inOrder('thanks') },
    ],
  },
  {
    id: 'stream',
    title: 'A stream',
    blurb: 'An hour: a countdown, and two games with a break between.',
    sketch: () => [
      {
        kind: 'break',
        title: inOrder('startingSoon'),
        minutes: 5,
        notes: 'Check the sound while viewers arrive.',
      },
      { kind: 'slide', title: inOrder('welcome'), minutes: 2 },
      { kind: 'game', game: 'whammy', mode: 'referee', minutes: 22 },
      { kind: 'break', minutes: 5 },
      { kind: 'game', game: 'whammy', mode: 'referee', options: { bonus: 'winner' }, minutes: 23 },
      { kind: 'standings', minutes: 2 },
      { kind: 'slide', title: inOrder('thanks') },
    ],
  },
];
