import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';
import { devDependencies } from './package.json';
import { manualPages } from './scripts/manual-pages';

const from = (file: string): string => path.resolve(import.meta.dirname, file);
const resolve = { alias: { '@shared': from('shared') } };

// What is bundled must travel with its licences.
const license = { fileName: 'LICENSES.md' };

// Everything is bundled, so the built program needs no node_modules. A sandboxed preload must be CommonJS.
const commonJs = (input: Record<string, string>) => ({
  externalizeDeps: false,
  license,
  rolldownOptions: {
    input,
    output: { format: 'cjs' as const, entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
  },
});

// Validating is main's job. In a page the validator costs memory, and its use of eval breaks the content policy.
const noValidator = {
  name: 'no-validator',
  enforce: 'pre' as const,
  resolveId(source: string, importer: string | undefined): undefined {
    if (source === 'zod')
      throw new Error(`A screen loads ${importer}, which imports zod. Import only its types.`);
  },
};

// Fonts come in through style sheets, which that list of licences leaves out.
const fontLicences: Plugin = {
  name: 'font-licences',
  generateBundle() {
    const fonts = Object.keys(devDependencies).filter((name) => name.startsWith('@fontsource'));
    const texts = fonts.map(
      (name) => `## ${name}\n\n${readFileSync(from(`node_modules/${name}/LICENSE`), 'utf8')}`,
    );
    this.emitFile({ type: 'asset', fileName: 'LICENSES-fonts.md', source: texts.join('\n') });
  },
};

export default defineConfig({
  main: {
    resolve,
    build: commonJs({
      main: from('electron/main.ts'),
      cli: from('cli/main.ts'),
      'forecast-worker': from('electron/evening/forecast-worker.ts'),
      'crowd-worker': from('electron/crowd/crowd-worker.ts'),
      'converter-worker': from('electron/storage/converting/converter-worker.ts'),
      'file-worker': from('electron/library/file-worker.ts'),
      'simulation-worker': from('electron/evening/simulation-worker.ts'),
    }),
  },
  preload: { resolve, build: commonJs({ preload: from('electron/preload.ts') }) },
  renderer: {
    root: from('renderer'),
    // From the top, since a lectern's page is one folder down.
    experimental: { renderBuiltUrl: (file) => `/${file}` },
    resolve,
    plugins: [react(), noValidator, fontLicences, manualPages],
    server: { host: '127.0.0.1' },
    // The content policy allows no data: addresses for fonts, so nothing is inlined.
    build: {
      // The oldest phones that guests bring.
      target: 'chrome90',
      cssTarget: 'safari15',
      minify: true,
      license,
      assetsInlineLimit: 0,
      rolldownOptions: { input: { index: from('renderer/index.html'), phone: from('renderer/phone.html') } },
    },
  },
});
