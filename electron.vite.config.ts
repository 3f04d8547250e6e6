import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

/** The oldest engines that the app runs on: those of Electron 33, the fallback runtime. */
const NODE = 'node20.18';
const CHROME = 'chrome130';

/** A sandboxed preload must be CommonJS, and main starts faster as CommonJS too. */
const commonJs = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name].cjs' } as const;

const license = { fileName: 'licences.md' };

export default defineConfig({
  main: {
    build: {
      target: NODE,
      license,
      minify: true,
      rollupOptions: { input: 'main/index.ts', output: commonJs },
    },
  },
  preload: {
    build: { target: NODE, minify: true, rollupOptions: { input: 'main/preload.ts', output: commonJs } },
  },
  renderer: {
    root: 'renderer',
    plugins: [svelte({ configFile: false })],
    worker: { format: 'es' },
    build: {
      target: CHROME,
      license,
      minify: true,
      modulePreload: false,
      cssCodeSplit: false,
      // All that the first screen needs goes in one file, since each request costs a trip to main.
      rollupOptions: {
        input: 'renderer/index.html',
        output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } },
      },
    },
  },
});
