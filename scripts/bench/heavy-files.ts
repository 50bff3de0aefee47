import { range } from 'es-toolkit';
import { strToU8, zipSync } from 'fflate';
import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { scratchFolder } from '../driver';
import { readAlone, writeBank } from './files';
import { row } from './report';
import { withRig } from './rig';
import { SETTLE_MS } from './show';

const MOST_MS = 3000;
const MOST_MEGABYTES = 400;
const BANKS = 60;
const MOST_STALL_MS = 100;

/** Makes a small workbook that is costly to read. It lists one sheet `listings` times, and every cell shares one string. */
function workbook(listings: number, rows: number, text: string): Uint8Array {
  const cells = range(rows).map(
    (index) => `<row r="${index + 1}"><c r="A${index + 1}" t="s"><v>0</v></c></row>`,
  );
  const sheets = range(listings).map((index) => `<sheet name="S${index}" r:id="r"/>`);
  const parts = {
    '[Content_Types].xml': '<Types/>',
    'xl/workbook.xml': `<workbook><sheets>${sheets.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels':
      '<Relationships><Relationship Id="r" Target="worksheets/s.xml"/></Relationships>',
    'xl/worksheets/s.xml': `<worksheet><sheetData>${cells.join('')}</sheetData></worksheet>`,
    'xl/sharedStrings.xml': `<sst><si><t>${text}</t></si></sst>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

const HEAVY: Record<string, () => [name: string, content: string | Uint8Array]> = {
  'a workbook that lists one sheet 2,000 times': () => ['listed.xlsx', workbook(2000, 2000, 'Why?')],
  'a workbook that repeats a long string': () => ['shared.xlsx', workbook(1, 100_000, 'Why? '.repeat(6000))],
  'a CSV of three million bad rows': () => ['bad.csv', `Question,Answer\n${'x\n'.repeat(3_000_000)}`],
};

export async function benchHeavyFiles(): Promise<void> {
  const dataDir = scratchFolder();
  for (const [title, make] of Object.entries(HEAVY)) {
    const [name, content] = make();
    writeFileSync(path.join(dataDir, name), content);
    const { ms, megabytes } = readAlone(path.join(dataDir, name));
    rmSync(path.join(dataDir, name));
    row(
      `Refusing ${title}`,
      `${ms.toFixed(0)} ms, ${megabytes.toFixed(0)} MB`,
      '',
      'within 3 s and 400 MB',
      ms <= MOST_MS && megabytes <= MOST_MEGABYTES,
    );
  }

  for (const index of range(BANKS)) writeBank(dataDir, 2000 + index);
  await withRig({ dataDir }, async ({ app, operator }) => {
    const remote = await app.remote();
    await pause(SETTLE_MS);
    await remote.keys('Enter');
    await app.electron.evaluate(() => {
      const delays = process.getBuiltinModule('node:perf_hooks').monitorEventLoopDelay();
      delays.enable();
      Reflect.set(globalThis, 'delays', delays);
    });
    await remote.run('files.choose');
    await operator.getByRole('row', { name: `bank-${2000 + BANKS - 1}.csv` }).waitFor();
    const stall = await app.electron.evaluate(
      () => (Reflect.get(globalThis, 'delays') as { max: number }).max / 1e6,
    );
    row(
      `The longest stall of a spin while Files lists ${BANKS} banks`,
      `${stall.toFixed(0)} ms`,
      '',
      `within ${MOST_STALL_MS} ms`,
      stall <= MOST_STALL_MS,
    );
  });
  rmSync(dataDir, { recursive: true, force: true });
}
