import path from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { crowdOn } from './crowd';
import { folderWith } from './playthrough';

/** Starts a quiz from the lines of a file, or resumes the quiz in a data folder. `next` skips the wait after a key press. */
export async function pubQuiz(lines: string[] | { data: string }, options = {}, rules = {}) {
  let skipped = 0;
  const now = performance.now.bind(performance);
  if (!vi.isMockFunction(Reflect.get(performance, 'now'))) {
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + skipped);
    onTestFinished(() => clock.mockRestore());
    Object.assign(clock, { skip: (ms) => (skipped += ms) });
  }
  const app = await crowdOn(Array.isArray(lines) ? {} : lines);
  if (Array.isArray(lines)) {
    app.run('show.new', {
      game: 'crowd-quiz',
      setup: { options: { pace: 'rounds', points: 1, leaders: false, ...options } },
    });
    await app.drop(path.join(folderWith({ 'quiz.csv': lines.join('\n') }), 'quiz.csv'));
    app.run('crowd.change', { open: true, joinAs: 'teams', ...rules });
  }
  const skip = (ms: number) => performance.now.skip(ms);
  const next = () => (skip(800), app.run('next'));
  const view = () => app.audience();
  const team = (name: string) => app.host().game.teams.find((each) => each.name === name);
  return {
    ...app,
    skip,
    next,
    view,
    team,
    until(isThere: string | (() => boolean)) {
      for (let steps = 0; !(typeof isThere === 'string' ? view().phase === isThere : isThere()); steps++) {
        expect(steps).toBeLessThan(200);
        next();
      }
    },
    give: (token: string, answer) =>
      app.phones.ask(token, { type: 'answer', ...(typeof answer === 'string' ? { text: answer } : answer) }),
    /** Builds an answer that picks the choices with these labels. */
    picks: (...labels: string[]) => ({
      choices: labels.map((label) => view().question.choices.indexOf(label) + 1),
    }),
    keypad: (token: string) => app.phones.views.forPhones(true)(app.tonight.evening.season.holderOf(token)),
    table: async (query = '') =>
      (await app.api(`standings${query}`)).rows.map(
        ({ place, name, points }) => `${place} ${name} ${points}`,
      ),
  };
}
