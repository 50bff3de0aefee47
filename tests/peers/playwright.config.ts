import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config';

// A peer is heavy, so one runs at a time.
export default defineConfig({ ...usual, testDir: '.', outputDir: '../../test-results', workers: 1 });
