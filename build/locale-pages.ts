/**
 * Builds a page for each interface language, of which `main/security.ts` serves the one in use. Its strings
 * are fetched and evaluated with the script, so the first screen waits for nothing once that has begun.
 */
import type { Plugin } from 'vite';
import { LOCALES } from '../shared/records/saved';

const ENTRY = '\0start-';

function entryFor(locale: string): string {
  return `import '/index.ts';
    import { keepStrings } from '/../shared/i18n/index.ts';
    import { ${locale} } from '/../shared/i18n/${locale}/index.ts';
    keepStrings('${locale}', ${locale});`;
}

/** Whether a module is the same in every language's page. */
export function isCommon(id: string): boolean {
  return !id.startsWith(ENTRY) && !LOCALES.some((locale) => id.includes(`/i18n/${locale}/`));
}

export const localePages: Plugin = {
  name: 'locale-pages',
  apply: 'build',
  enforce: 'post',
  buildStart() {
    for (const locale of LOCALES) this.emitFile({ type: 'chunk', id: ENTRY + locale, name: 'start' });
  },
  resolveId: (id) => (id.startsWith(ENTRY) ? id : null),
  load: (id) => (id.startsWith(ENTRY) ? entryFor(id.slice(ENTRY.length)) : null),
  generateBundle(_options, bundle) {
    const page = bundle['index.html'];
    delete bundle['index.html'];
    const importsOf = (name: string): string[] => {
      const file = bundle[name];
      return file.type === 'chunk' ? file.imports.flatMap((other) => [other, ...importsOf(other)]) : [];
    };
    for (const locale of LOCALES) {
      const entry = Object.values(bundle).find(
        (file) => file.type === 'chunk' && file.facadeModuleId === ENTRY + locale,
      );
      if (page.type !== 'asset' || entry?.type !== 'chunk') this.error(`No page for ${locale}`);
      const tags = [
        ...[...new Set(importsOf(entry.fileName))].map(
          (file) => `<link rel="modulepreload" href="./${file}">`,
        ),
        `<script type="module" src="./${entry.fileName}"></script>`,
      ];
      const source = String(page.source).replace(/<script.*<\/script>/s, tags.join(''));
      this.emitFile({ type: 'asset', fileName: `${locale}.html`, source });
    }
  },
};
