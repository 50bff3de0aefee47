import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  // Only on Linux has each worker a screen of its own.
  fullyParallel: true,
  workers: process.platform === 'linux' ? 2 : 1,
  // The crash drill takes over a minute on two cores.
  timeout: 240_000,
  expect: { timeout: 15_000 },
  use: { actionTimeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
});
