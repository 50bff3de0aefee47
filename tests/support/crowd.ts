import { range } from 'es-toolkit';
import path from 'node:path';
import { expect, vi } from 'vitest';
import type { CrowdOnAir } from '@shared/protocol/crowd';
import { appOn } from './app';
import { folderWith } from './playthrough';

const QUIZ = [
  'Question,Answer,Wrong 1,Wrong 2,Wrong 3',
  ...range(30).map((index) => `Number ${index}?,Yes,Nah,Never,Nope`),
].join('\n');

/** The app with a crowd, in a game whose every answer is Yes. */
export async function crowdOn({
  data = folderWith(),
  game = undefined as object | undefined,
  rules = {},
} = {}) {
  const app = appOn(data);
  if (game) {
    app.run('show.new', game);
    await app.drop(path.join(folderWith({ 'quiz.csv': QUIZ }), 'quiz.csv'));
    app.run('crowd.change', { open: true, ...rules });
  }
  const summary = async () => (await app.crowd.get({ type: 'summary' })) as CrowdOnAir;
  const poll = () => app.loop.dispatcher.show.step.polls![0]!;
  const answer = (token: string, label: string) =>
    app.crowd.ask({
      type: 'answer',
      token,
      choice: 1 + poll().choices.findIndex((each) => each.label === label),
    });
  const join = async (name: string, team?: string) =>
    String(await app.crowd.get({ type: 'join', name, team }));
  return {
    ...app,
    summary,
    poll,
    join,
    answer,
    joinAll: (...names: string[]) => Promise.all(names.map((name) => join(name))),
    wrong: () => poll().choices.find(({ label }) => label !== 'Yes')!.label,
    points: async () =>
      Object.fromEntries((await summary()).leaders.map(({ name, points }) => [name, points])),
    /** Opens the crowd's page, and gives someone's row there. */
    rowOf(name: string) {
      if (app.loop.dispatcher.panel !== 'crowd') app.run('crowd');
      return vi.waitFor(() => {
        const row = app.crowd.report.rows.find((each) => each.name === name);
        expect(row).toBeDefined();
        return row!;
      });
    },
  };
}

export const QUIZ_GAME = { game: 'crowd-quiz', setup: { options: { leaders: false, questions: 3 } } };

export const quiz = (rules = {}) => crowdOn({ game: QUIZ_GAME, rules });

/** Asks one question of the quiz, and reveals it. */
export async function ask(app, answers: [token: string, label: string][]) {
  app.keys('Enter');
  for (const [token, label] of answers) expect(await app.answer(token, label)).toMatchObject({ status: 200 });
  app.keys('R');
}
