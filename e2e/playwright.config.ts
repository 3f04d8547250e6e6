import { defineConfig } from '@playwright/test';

// The tests run in a zone where it is about noon, so that no daily changes under one. Workers inherit it.
if (process.platform === 'linux' && process.env.TEST_WORKER_INDEX === undefined) {
  const hoursBehind = new Date().getUTCHours() - 12;
  process.env.TZ = `Etc/GMT${hoursBehind < 0 ? '' : '+'}${hoursBehind}`;
}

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
