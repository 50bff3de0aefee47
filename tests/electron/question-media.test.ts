import { rmSync } from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { readFile } from '@shared/formats/files';
import { ALL_FORMATS } from '@shared/games';
import { obviousIn } from '@shared/kit/step';
import { DISK } from '../../electron/storage/disk';
import { eveningOn } from '../support/evening';
import { MEDIA_QUIZ, PICTURE, VIDEO } from '../support/media';
import { folderWith } from '../support/playthrough';

async function quizIn(game: string, mode?: string) {
  const app = eveningOn();
  const folder = folderWith(MEDIA_QUIZ);
  app.start(game, undefined, mode);
  await app.drop(path.join(folder, 'quiz.csv'));
  app.run('questions.deal', { bank: 'quiz.csv', inOrder: true, categories: [] });
  // As when the memory stick is pulled out.
  rmSync(folder, { recursive: true });
  return app;
}

const onAir = (app) => app.loop.broadcast.audienceView.presentation;

/** Takes the obvious step, or the first, until a question with this kind of file is on air. */
async function playTo(app, kind: string) {
  await vi.waitUntil(
    () => {
      if (onAir(app).media?.kind === kind) return true;
      const { choices } = app.loop.dispatcher.show.step;
      const { call } =
        choices.find(({ right }) => right) ??
        obviousIn({ choices }) ??
        choices.find(({ taken }) => !taken) ??
        {};
      if (call) app.loop.handle({ type: 'command', ...call });
      return false;
    },
    { interval: 1, timeout: 15_000 },
  );
  return onAir(app).media;
}

test.each([['question-time'], ['tik-tak-kno', 'two-player'], ['whammy', 'referee']])(
  'in %s a file can be had only while it is shown, and its name never',
  async (game, mode) => {
    const app = await quizIn(game, mode);
    const audience = app.screen('audience');
    expect(onAir(app).media).toBeNull();
    const picture = await playTo(app, 'picture');
    expect(Buffer.from(await (await app.fetch(picture.url)).arrayBuffer())).toEqual(PICTURE);

    const video = await playTo(app, 'video');
    const part = await app.fetch(video.url, { Range: 'bytes=10-19' });
    expect([part.status, Buffer.from(await part.arrayBuffer())]).toEqual([206, VIDEO.subarray(10, 20)]);
    expect([video.at, video.end, (await app.fetch(picture.url)).status]).toEqual([2, 5, 404]);
    expect(JSON.stringify([audience.received, [...part.headers]])).not.toMatch(/secret|rainbow/i);
  },
  20_000,
);

test('a clip stops behind the holding screen, can be replayed, and stands still after a restart', async () => {
  const app = await quizIn('question-time');
  expect((await playTo(app, 'video')).since).not.toBeNull();
  app.run('holding');
  expect([onAir(app).media, app.loop.broadcast.stageView.presentation.media.since]).toEqual([null, null]);
  app.run('holding');
  expect(onAir(app).media.since).not.toBeNull();
  app.run('clip.pause');
  expect(onAir(app).media.since).toBeNull();
  app.run('clip.replay');
  expect(onAir(app).media).toMatchObject({ at: 2, since: expect.any(Number) });
  expect(onAir(eveningOn(app.data)).media).toMatchObject({ kind: 'video', at: 2, since: null });
});

test('an explanation goes on air with the answer, if the host wants that', async () => {
  const app = await quizIn('question-time');
  app.run('settings.change', { explainOnAir: true });
  await playTo(app, 'picture');
  expect(onAir(app).explanation).toBeNull();
  app.keys('1');
  expect(onAir(app).explanation).toBe('It is the first in the rainbow.');
});

test('the addresses for the pre-show check end with it', async () => {
  const app = await quizIn('question-time');
  app.run('pre-show');
  const statuses = (
    (all) => () =>
      Promise.all(all.map(async ({ url }) => (await app.fetch(url)).status))
  )(app.host().unready.toTry);
  expect(await statuses()).toEqual([200, 200]);
  app.run('close');
  expect(await statuses()).toEqual([404, 404]);
});

test("a sheet can't name a file outside its folder", () => {
  const folder = folderWith({
    'private.png': PICTURE,
    'quiz/quiz.csv': 'Question,Answer,Image\nWho?,Me,../private.png',
  });
  const { items, problems } = readFile(path.join(folder, 'quiz/quiz.csv'), DISK, ALL_FORMATS);
  expect([items[0].exhibit.file, problems[0].message]).toEqual([
    undefined,
    '"../private.png" is not beside this file.',
  ]);
});
