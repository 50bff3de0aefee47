import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  // One at a time: the tests share a screen, and so its keyboard focus.
  workers: 1,
  // The crash drill takes over a minute on two cores.
  timeout: 240_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
});
