import { range, sumBy } from 'es-toolkit';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Remote } from '../driver';
import { ANSWER_MS, startPhones, usage } from './hall';
import { keyLatency, percentile } from './probes';
import { ratioRow, row } from './report';
import { type Rig, withRig } from './rig';
import { SETTLE_MS } from './show';

const QUESTIONS = 3;
const QUIZ = { args: ['--game', 'crowd-quiz'] };

async function loadQuiz({ app }: Rig, options: object): Promise<Remote> {
  const remote = await app.remote();
  const questions = range(20).map((index) => `Capitals,Capital number ${index}?,Canberra`);
  writeFileSync(path.join(app.dataDir, 'typed.csv'), ['Round,Question,Answer', ...questions].join('\n'));
  await remote.run('file.load', { path: 'typed.csv' });
  await remote.run('options.set', { options: { leaders: false, ...options } });
  await remote.run('next');
  await pause(SETTLE_MS);
  return remote;
}

/** Times from the console's key to the frame after the marking desk first shows the grouped answers. */
async function timeDesk({ operator }: Rig): Promise<number> {
  const shown = operator.waitForFunction(
    () =>
      document.querySelector('[data-desk] tbody tr') &&
      new Promise((resolve) =>
        requestAnimationFrame(() => resolve(performance.timeOrigin + performance.now())),
      ),
  );
  await operator.keyboard.press('r');
  return Number(await (await shown).jsonValue()) - Number(await operator.evaluate('marks.keys.at(-1)'));
}

function play(count: number, typing: 'alike' | 'differ') {
  return withRig(QUIZ, async (rig) => {
    const remote = await loadQuiz(rig, {});
    const phones = await startPhones(remote.address, count, typing);
    const [before, desks] = [await usage(rig), [] as number[]];
    let counted = 0;
    for (const _question of range(QUESTIONS)) {
      await remote.run('next');
      await pause(ANSWER_MS + 1000);
      desks.push(await timeDesk(rig));
      const cells = await rig.operator.locator('[data-desk] tbody td:nth-of-type(3)').allTextContents();
      counted += sumBy(cells, (cell) => Number(cell.slice(1)) || 1);
      await remote.run('next');
      await pause(500);
    }
    const ms = ((await usage(rig)).ms - before.ms) / QUESTIONS;
    phones.stop();
    return { counted, ms, slowest: Math.max(...desks) };
  });
}

/** Times undo and redo, which switch between two questions, while the room types its answers to each new question. */
export function benchTypedKeys(): Promise<void> {
  return withRig(QUIZ, async (rig) => {
    const remote = await loadQuiz(rig, { pace: 'rounds' });
    const measure = async (): Promise<number[]> => {
      const paints: number[] = [];
      for (const _question of range(4)) {
        await remote.run('next');
        paints.push(
          ...(await keyLatency(rig.operator, rig.board, ['Control+Backspace', 'Control+Shift+Backspace'], 10))
            .paints,
        );
        await pause(1000);
      }
      return paints;
    };
    await measure();
    const alone = await measure();
    const phones = await startPhones(remote.address, 1000, 'alike');
    await pause(SETTLE_MS);
    const full = await measure();
    phones.stop();
    for (const [share, name] of [
      [0.5, 'median'],
      [0.95, '95th percentile'],
    ] as const)
      ratioRow(
        `Key to painted frame, board, as 1,000 phones type, against none: ${name}`,
        percentile(full, share),
        percentile(alone, share),
        'ms',
        1.2,
      );
  });
}

export async function benchTypedQuiz(): Promise<void> {
  const usual = await play(1000, 'alike');
  const sent = 1000 * QUESTIONS;
  row(
    'Typed answers on the desk, from 1,000 phones within two seconds',
    `${usual.counted} of ${sent}`,
    '',
    'all',
    usual.counted === sent,
  );
  row(
    `Their groups are drawn after the close, slowest of ${QUESTIONS}`,
    `${usual.slowest.toFixed(0)} ms`,
    '',
    'within 500 ms',
    usual.slowest <= 500,
  );
  const [few, most] = [await play(200, 'differ'), await play(2000, 'differ')];
  row('The same with 2,000 answers that all differ', `${most.slowest.toFixed(0)} ms`, '', '', undefined);
  ratioRow(
    "The main process's work for 2,000 typed answers that all differ, against 200",
    most.ms,
    few.ms,
    'ms',
    10,
  );
}
