import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Scene } from './shoot';

const ODD_TABLE =
  'Quiz night\nFrage;Richtig;Falsch;Thema\nSides of a hexagon?;Six;Five;Numbers\nLargest ocean;Pacific;Indian;Places\nRed planet;Mars;Venus;Space';

export const EDITORS_SCENE: Scene = {
  async play(shoot) {
    const { remote, app } = shoot;
    const operator = await app.page('console');
    const click = (name: string): Promise<void> =>
      operator.getByRole('dialog').getByRole('button', { name }).first().click();
    const snap = (name: string): Promise<void> => shoot.snap(`editor-${name}`, ['console'], 400);
    await remote.run('editor');
    await snap('files');
    await click('Edit a copy of WHAMMY2-1.DAT');
    await click('Round 3');
    await click('Square 3, slide 1');
    await snap('board');
    await app.resize('console', 1024, 700);
    await snap('board-narrow');
    await app.resize('console', 1366, 700);
    await click('What will it cost?');
    await operator.locator('[data-simulated]').waitFor({ timeout: 60_000 });
    await snap('odds');
    await click('All files');
    await click('Edit a copy of QUESTIONS.CSV');
    await operator.getByLabel('Answer, row 3', { exact: true }).fill('');
    await click('Save');
    await snap('questions');
    await click('All files');
    await click('Discard them');
    await click('Edit a copy of WHAMMY.INI');
    await operator.getByRole('button', { name: 'All files' }).waitFor();
    await snap('defaults');

    writeFileSync(path.join(app.dataDir, 'odd.csv'), ODD_TABLE);
    await remote.run('file.preview', { path: 'odd.csv', as: 'questions' });
    await snap('mapping');
    writeFileSync(
      path.join(app.dataDir, 'doubt.csv'),
      'Which river runs through Cairo?,Congo,Niger,Nile\nWhich planet is the largest?,Saturn,Mars,Jupiter',
    );
    await remote.run('file.preview', { path: 'doubt.csv' });
    await snap('readings');
    await remote.run('file.preview', { path: 'PRIZES1.DAT' });
    await snap('preview');
    await remote.run('pre-show');
    await snap('pre-show');
  },
};
