import { range } from 'es-toolkit';
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root } from '../../cli/setup/run.mjs';
import { scratchFolder } from '../driver';
import { percentile } from './probes';
import { ratioRow, row } from './report';
import { withRig } from './rig';

const RUNS = 5;
/** The most that ten times the questions may cost: ten times as much, plus a fifth for noise. */
const IN_LINE = 12;
const TYPED = 'a few more words';

export function writeBank(folder: string, count: number): string {
  const file = path.join(folder, `bank-${count}.csv`);
  const rows = range(count).map(
    (index) =>
      `Numbers,1,"Counting up, which number comes after ${index}?",${index + 1},Eleventy,Umpteen,A zillion`,
  );
  writeFileSync(file, ['Category,Level,Question,Answer,Wrong 1,Wrong 2,Wrong 3', ...rows].join('\r\n'));
  return file;
}

type Reading = Record<'count' | 'ms' | 'megabytes', number>;

/** Reads a file several times, each in a fresh process, and returns the medians. */
export function readAlone(file: string): Reading {
  const args = ['--import', 'tsx', path.join(import.meta.dirname, 'read-bank.ts'), file];
  const runs = range(RUNS).map(
    () => JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as Reading,
  );
  const median = (field: keyof Reading): number =>
    percentile(
      runs.map((run) => run[field]),
      0.5,
    );
  return { count: median('count'), ms: median('ms'), megabytes: median('megabytes') };
}

function readBank(folder: string, count: number): Reading {
  const reading = readAlone(writeBank(folder, count));
  if (reading.count !== count) throw new Error('The bank did not load whole.');
  return reading;
}

export async function benchFiles(): Promise<void> {
  const dataDir = scratchFolder();
  const [small, large] = [readBank(dataDir, 5000), readBank(dataDir, 50_000)];
  ratioRow('Reading 50,000 questions, against 5,000', large.ms, small.ms, 'ms', IN_LINE);
  ratioRow(
    'Memory for reading 50,000 questions, against 5,000',
    large.megabytes,
    small.megabytes,
    'MB',
    IN_LINE,
  );

  await withRig({ dataDir }, async ({ app, operator }) => {
    await (await app.remote()).run('editor');
    await operator.getByRole('button', { name: 'Edit bank-50000.csv' }).click();
    await operator.getByLabel('Question, row 2', { exact: true }).click();
    const began = performance.now();
    for (const letter of TYPED) {
      await operator.keyboard.type(letter);
      await operator.evaluate(() => new Promise(requestAnimationFrame));
    }
    const each = (performance.now() - began) / TYPED.length;
    row(
      'A letter typed among 50,000 rows, to the next frame',
      `${each.toFixed(0)} ms`,
      '',
      'within 50 ms',
      each <= 50,
    );
  });

  const began = performance.now();
  const report = execFileSync(process.execPath, [
    path.join(root, 'cli/big-board.mjs'),
    'odds',
    path.join(root, 'data/WHAMMY2-1.DAT'),
  ]);
  if (!report.includes('In 10,000 games')) throw new Error(`The games were not played: ${report.toString()}`);
  const seconds = (performance.now() - began) / 1000;
  row('10,000 games by `big-board odds`', `${seconds.toFixed(1)} s`, '', 'within 7 s', seconds <= 7);
  rmSync(dataDir, { recursive: true, force: true });
}
