import { gzipSync } from 'node:zlib';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { isCommon, localePages } from './build/locale-pages';
import { shippedFiles } from './build/words/lexicons';
import { LANGUAGE_IDS, LENGTHS } from './shared/words/languages';
import { wordsId, wordsIn } from './shared/words/words';

/** The oldest engines that the app runs on: those of Electron 33, the fallback runtime. */
const NODE = 'node20.18';
const CHROME = 'chrome130';

/** A sandboxed preload must be CommonJS, and main starts faster as CommonJS too. */
const commonJs = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name].cjs' } as const;

const license = { fileName: 'licences.md' };

/** One gzipped file of word lists for each language and length, which `main/word-files.ts` reads. */
const wordFiles: Plugin = {
  name: 'word-files',
  generateBundle() {
    for (const language of LANGUAGE_IDS)
      for (const length of LENGTHS) {
        const fileName = `words/${wordsId(wordsIn(language, length))}.json.gz`;
        this.emitFile({
          type: 'asset',
          fileName,
          source: gzipSync(JSON.stringify(shippedFiles(language, length))),
        });
      }
  },
};

export default defineConfig({
  main: {
    plugins: [wordFiles],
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
    plugins: [svelte({ configFile: false }), localePages],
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
        output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'], test: isCommon }] } },
      },
    },
  },
});
