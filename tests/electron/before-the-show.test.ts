import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { preShowChecks } from '@shared/desk/pre-show';
import { ask, quiz } from '../support/crowd';
import { orderOn } from '../support/order';
import { folderWith } from '../support/playthrough';

function findingsOf(app): string {
  if (app.host().panel !== 'pre-show') app.run('pre-show');
  return preShowChecks(app.host(), app.audience(), [], { left: 0, problems: [] })
    .flatMap(({ findings }) => findings.map(({ text }) => text))
    .join('\n');
}

test('the pre-show check names a shut network and a small bank that the whole evening shares', async () => {
  const app = orderOn();
  expect(findingsOf(app)).not.toMatch(/No phone can join|share the/);
  app.run('order.template', { name: 'phones' });
  const rows = [1, 2, 3, 4, 5].map((number) => `Number ${number}?,Yes,Nah,Never`);
  await app.drop(
    path.join(folderWith({ 'few.csv': ['Question,Answer,Wrong 1,Wrong 2', ...rows].join('\n') }), 'few.csv'),
  );
  await vi.waitFor(() =>
    expect(findingsOf(app)).toMatch('3 games of the running order share the 5 questions of few.csv'),
  );
  expect(findingsOf(app)).toMatch('No phone can join the crowd');
});

test('it asks after a tunnel that nobody has come through, and the seats that wait for it', () => {
  const app = orderOn();
  app.start('press-your-luck', ['Red', 'Blue', 'Green']);
  app.run('network.public', { url: 'https://localhost' });
  expect(findingsOf(app)).toMatch(/Nobody has come through https:\/\/localhost.*\nRed has no buzzer/);
});

test("a new question takes the crowd's table down, and its answer doesn't", async () => {
  const app = await quiz();
  const showing = () => app.loop.broadcast.audienceView.presentation.onAir.name ?? null;
  app.run('crowd.code');
  app.keys('Enter');
  expect(showing()).toBeNull();
  app.run('crowd.code');
  app.keys('R');
  expect(showing()).toBe('code');
});

test('New show knows who the returning champion is', () => {
  const app = orderOn();
  app.start('press-your-luck', ['Red', 'Blue', 'Green'], 'manual');
  app.win(2);
  app.run('games');
  expect(app.host().setup.returning.champions).toMatchObject([{ name: 'Blue' }]);
});

test("a French class's answers are exported with semicolons", async () => {
  const app = await quiz();
  app.run('settings.change', { language: 'fr' });
  try {
    await ask(app, [[await app.join('Léa'), 'Yes']]);
    await app.ask('crowd.export');
    expect(readFileSync(path.join(app.data, 'Crowd.csv'), 'utf8')).toContain('1;Léa;;100;1;Yes');
  } finally {
    app.run('settings.change', { language: 'en' });
  }
});
