import { copyFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { root } from '../../cli/setup/run.mjs';
import type { Scene, Shoot } from './shoot';

const LONG = 'A very long answer, such as a teacher might write, goes on to explain itself at length. ';
const QUIZ = [
  'Category,Question,Answer,Wrong 1,Wrong 2,Media,Explanation',
  'Pictures,Which game is this the board of?,WHAMMY!,Jottomania,Question Time,board.jpg,Its eighteen squares stand in a ring.',
  'Sounds,What has just been won?,The Big Bank,A spin,Nothing at all,win.wav,',
  `Words,Which of these is the longest?,"${LONG.repeat(3)}And then it ends at last.","${LONG}",Short,,`,
].join('\n');

async function loadQuiz(shoot: Shoot): Promise<void> {
  const { app, remote } = shoot;
  copyFileSync(path.join(root, 'docs/pictures/board-spinning.jpg'), path.join(app.dataDir, 'board.jpg'));
  copyFileSync(path.join(root, 'sounds/theme.wav'), path.join(app.dataDir, 'win.wav'));
  await shoot.load('quiz.csv', QUIZ);
  await remote.run('questions.deal', { bank: 'quiz.csv', inOrder: true, categories: [] });
  await remote.run('settings.change', { explainOnAir: true });
}

/** Questions with a picture, a sound and very long answers, in each game that asks any. */
export const MEDIA_SCENE: Scene = {
  args: ['--game', 'question-time'],
  async play(shoot) {
    const { remote } = shoot;
    const snap = (name: string): Promise<void> => shoot.snap(`media-${name}`, ['board'], 700);
    await loadQuiz(shoot);
    for (const name of ['picture', 'sound', 'long']) {
      await remote.keys('Enter');
      await shoot.snap(`media-question-time-${name}`, ['board', 'console'], 700);
      await remote.keys('1');
      await snap(`question-time-${name}-judged`);
    }
    await remote.run('files.choose');
    await shoot.snap('media-library', ['console'], 1200);

    await remote.run('show.new', { game: 'tik-tak-kno', mode: 'two-player' });
    await remote.run('questions.unask', { bank: 'quiz.csv' });
    await remote.keys('Enter');
    await pause(700);
    await remote.keys('Enter');
    await snap('tik-tak-kno');

    await remote.run('show.new', {
      game: 'whammy',
      mode: 'referee',
      setup: { names: ['Red', 'The Blue Team', 'Green'] },
    });
    await remote.run('questions.unask', { bank: 'quiz.csv' });
    await remote.keys('S S S');
    for (const name of ['picture', 'sound', 'long']) {
      await remote.keys('Enter');
      await snap(`whammy-${name}`);
      await remote.keys('Enter F11 7 8 8');
      await snap(`whammy-${name}-chosen`);
      await remote.keys('Enter');
      await snap(`whammy-${name}-judged`);
    }
  },
};
