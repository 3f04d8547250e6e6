import { gzipSync } from 'node:zlib';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { shippedFiles } from './build/words/lexicons';
import { LOCALES } from './shared/records/saved';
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

/** A page for each interface language, of which `main/security.ts` serves the one in use. */
const localePages: Plugin = {
  name: 'locale-pages',
  enforce: 'post',
  generateBundle(_options, bundle) {
    const page = bundle['index.html'];
    delete bundle['index.html'];
    for (const locale of LOCALES) {
      const strings = Object.values(bundle).find(
        (file) => file.type === 'chunk' && file.facadeModuleId?.endsWith(`/i18n/${locale}/index.ts`),
      );
      if (page.type !== 'asset' || strings?.type !== 'chunk')
        this.error(`shared/i18n/${locale}/index.ts is missing`);
      const links = [strings.fileName, ...strings.imports].map(
        (file) => `<link rel="modulepreload" href="./${file}">`,
      );
      const source = String(page.source).replace('</head>', `${links.join('')}$&`);
      this.emitFile({ type: 'asset', fileName: `${locale}.html`, source });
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
        output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } },
      },
    },
  },
});
