import path from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@shared': path.resolve(import.meta.dirname, 'shared') } },
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: 'tests/support/setup.ts',
    testTimeout: 60_000,
    isolate: false,
    maxWorkers: 2,
  },
});
