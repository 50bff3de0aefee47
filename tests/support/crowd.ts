import { range } from 'es-toolkit';
import path from 'node:path';
import { expect, vi } from 'vitest';
import { newToken } from '../../electron/storage/outside';
import { PhoneClient } from '../../scripts/phones';
import { orderOn } from './order';
import { folderWith } from './playthrough';

const QUIZ = [
  'Question,Answer,Wrong 1,Wrong 2,Wrong 3',
  ...range(30).map((index) => `Number ${index}?,Yes,Nah,Never,Nope`),
].join('\n');

/** Makes the app with a crowd. If a game is given, it gets questions whose answer is always Yes. */
export async function crowdOn({
  data = folderWith() as string,
  game = undefined as object | undefined,
  rules = {},
} = {}) {
  const app = orderOn(data);
  if (game) {
    app.run('show.new', game);
    await app.drop(path.join(folderWith({ 'quiz.csv': QUIZ }), 'quiz.csv'));
    app.run('crowd.change', { open: true, ...rules });
  }
  const summary = () => app.phones.views.onAir();
  const poll = () => app.phones.reception.crowd.poll ?? app.tonight.show.step.polls![0]!;
  const answer = (token: string, label: string) =>
    app.phones.ask(token, {
      type: 'answer',
      choice: 1 + poll().choices.findIndex((each) => each.label === label),
    });
  const join = async (name: string, team?: string, token = newToken()) => {
    const reply = await app.phones.ask(token, { type: 'join', name, team });
    if ('error' in reply) throw new Error(reply.error);
    return token;
  };
  return {
    ...app,
    summary,
    poll,
    join,
    answer,
    joinAll: (...names: string[]) => Promise.all(names.map((name) => join(name))),
    wrong: () => poll().choices.find(({ label }) => label !== 'Yes')!.label,
    points: () => Object.fromEntries(summary().leaders.map(({ name, points }) => [name, points])),
    /** Connects a phone over a real socket, and waits for its first view. */
    async phone(token?: string) {
      const phone = await PhoneClient.open(`http://127.0.0.1:${await app.phones.thread.port()}`, token);
      await vi.waitUntil(() => phone.view);
      return phone;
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
