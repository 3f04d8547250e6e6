import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../test-results',
  fullyParallel: true,
  // Only on Linux does each worker have a display, and so a keyboard focus, of its own.
  workers: process.platform === 'linux' ? 2 : 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
});
