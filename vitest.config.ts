import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{shared,main,build,renderer}/**/*.test.ts'], testTimeout: 60_000, isolate: false },
});
