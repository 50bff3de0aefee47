import { isEqual, maxBy, minBy } from 'es-toolkit';
import { applyChanges, copyOf } from '../../engine/changes';
import { scoresIn } from '../../engine/seats';
import type { ShowData } from '../../engine/show-data';
import { inRecap } from '../../kit/common-words';
import { formatScore } from '../../kit/money';
import { at } from '../../lists';
import { attempt } from '../../refusal';
import { scoredIn } from '../crowd/scores';
import type { Evening } from '../evening';
import type { Played } from '../play/play';
import { contestsOf, isQuiz, totalled } from './contests';
import { headlineOf } from './standings';

const MOST_GAMES = 40;
const MOST_LINES = 6;

/** How one game went. */
export interface Story {
  title: string;
  /** Each one's score after every change, best first. */
  lines: { name: string; scores: number[] }[];
  isMoney: boolean;
  /** In the audience's language. */
  moments: string[];
}

/** Everyone's score after each action that changed one. What was undone is left out. */
function scoresThrough({ game, first, history }: ShowData): number[][] {
  const state = copyOf(first);
  const now = (): number[] => scoresIn(game, state).map(({ score }) => score);
  const afterEach = [now()];
  for (const index of history.lines.keys()) {
    const { type, changes } = history.recordAt(index);
    applyChanges(state, changes);
    if (type === 'undo' || (type === 'join' && afterEach.length > 1)) afterEach.pop();
    if (type === 'do' || type === 'redo' || type === 'join') afterEach.push(now());
  }
  return [...afterEach, now()].filter((scores, index, all) => !isEqual(scores, all[index - 1]));
}

function momentsIn(lines: Story['lines'], isMoney: boolean): string[] {
  const written = (score: number): string => formatScore(Math.abs(score), isMoney);
  const changes = lines.flatMap(({ name, scores }) =>
    scores.slice(1).map((score, index) => ({ name, by: score - at(scores, index) })),
  );
  const [gain, loss] = [maxBy(changes, ({ by }) => by), minBy(changes, ({ by }) => by)];
  const [winner, ...others] = lines;
  const behind = (winner?.scores ?? []).map((score, index) =>
    Math.max(0, ...others.map(({ scores }) => at(scores, index) - score)),
  );
  const furthest = maxBy(behind, (gap) => gap) ?? 0;
  return [
    gain && gain.by > 0 && inRecap('gain', { name: gain.name, amount: written(gain.by) }),
    loss && loss.by < 0 && inRecap('loss', { name: loss.name, amount: written(loss.by) }),
    winner &&
      furthest > 0 &&
      behind.at(-1) === 0 &&
      inRecap('comeback', { name: winner.name, amount: written(furthest) }),
  ].filter((text) => typeof text === 'string');
}

function ofSeats({ people }: Evening, { seats, money }: Played, data: ShowData): Omit<Story, 'title'> {
  const through = scoresThrough(data);
  const lines = seats
    .map(({ person, name, place = 0, score }, seat) => {
      const scores = through.map((all) => all[seat] ?? 0);
      return { place, name: (person && people.nameOf(person)) || name, scores, score };
    })
    .toSorted((a, b) => a.place - b.place);
  // A bonus round borrows a podium, so the result can differ from what the podiums last said.
  const isAsShown = lines.every(({ scores, score }) => scores.at(-1) === score);
  const whole = lines.map(({ name, scores, score }) => ({
    name,
    scores: isAsShown ? scores : [...scores, score],
  }));
  return { lines: whole, isMoney: money, moments: momentsIn(whole, money) };
}

function ofQuiz(evening: Evening, show: Played, data: ShowData, isOfTeams: boolean): Omit<Story, 'title'> {
  const { people } = evening;
  const of = isOfTeams && show.teams.length > 0 ? 'teams' : 'people';
  const { earnings } = scoredIn(data, evening.roomIn(data, show.name));
  const best = totalled(of === 'teams' ? show.teams : show.crowd, people, show.tieWinners).slice(
    0,
    MOST_LINES,
  );
  const lines = best.map(({ person }) => {
    const scores = [0];
    for (const each of earnings)
      scores.push(at(scores, scores.length - 1) + (each[of].get(person ?? '')?.points ?? 0));
    return { name: people.nameOf(person ?? '') ?? '', scores };
  });
  const known = earnings.flatMap(({ settled: { text, people: answered }, people: all }) =>
    answered.size > 0
      ? {
          text,
          count: answered.size,
          right: [...answered.keys()].filter((person) => all.get(person)?.credit).length,
        }
      : [],
  );
  const hardest = minBy(known, ({ right, count }) => right / count);
  // In a quiz the biggest gain is only a right answer.
  const comeback = momentsIn(lines, false).slice(1);
  return {
    lines,
    isMoney: false,
    moments: [
      ...(hardest && hardest.right < hardest.count ? [inRecap('hardest', hardest)] : []),
      ...comeback,
    ],
  };
}

/** The games that the standings have a column for, oldest first. One whose journal can't be read has no story. */
export function storiesOf(evening: Evening, read: (name: string) => ShowData): Story[] {
  const { played } = evening;
  const isOfTeams = headlineOf(evening, played).of === 'teams';
  const games = contestsOf(evening, played).flatMap(({ title, shows }) =>
    shows.map((name) => ({ title, name })),
  );
  const stories: Story[] = [];
  for (const { title, name } of games.slice(-MOST_GAMES)) {
    const show = played.find((each) => each.name === name);
    if (show)
      attempt(() =>
        stories.push({
          title,
          ...(isQuiz(show)
            ? ofQuiz(evening, show, read(name), isOfTeams)
            : ofSeats(evening, show, read(name))),
        }),
      );
  }
  return stories;
}
