import { readFileSync } from 'node:fs';
import path from 'node:path';
import { launchBrowser } from '../clients';
import { root } from '../../cli/setup/run.mjs';

const SIZES = { 'scripts/packaging/icon.png': 1024, 'electron/windows/icon.png': 128 };

const browser = await launchBrowser();
for (const [file, size] of Object.entries(SIZES)) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<body style="margin: 0">${readFileSync(path.join(root, 'renderer/icon.svg'), 'utf8')}`,
  );
  await page.screenshot({ path: path.join(root, file), omitBackground: true });
}
await browser.close();
