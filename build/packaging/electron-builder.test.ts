import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { LOCALES } from '../../shared/records/saved';
import { withHomepage } from './homepage';
import { targetsNamed } from './targets';

const config = parse(readFileSync('electron-builder.yml', 'utf8'));
const fromBuilder = createRequire(createRequire(import.meta.url).resolve('electron-builder'));
const validate = new Ajv({ strict: false, allErrors: true }).compile(
  fromBuilder('app-builder-lib/scheme.json'),
);

test('electron-builder.yml fits electron-builder’s schema', () => {
  expect(validate(config) ? [] : validate.errors).toEqual([]);
  expect(validate({ ...config, nsis: { noSuchOption: true } })).toBe(false);
});

test('Chromium keeps its own strings for every interface language', () => {
  for (const kept of [config.electronLanguages, config.mac.electronLanguages, config.nsis.installerLanguages])
    expect(kept.map((name) => name.slice(0, 2))).toEqual(expect.arrayContaining([...LOCALES]));
});

test('uninstalling keeps the history, and nothing is installed beside the bundle', () => {
  expect(config.nsis.deleteAppDataOnUninstall).toBe(false);
  expect(JSON.parse(readFileSync('package.json', 'utf8')).dependencies).toBeUndefined();
});

test('an installer asked for by name is built for all of its architectures', () => {
  expect(targetsNamed(['nsis'], 'win32')).toEqual({ win: ['nsis:x64', 'nsis:arm64'] });
  expect(targetsNamed(['dmg', 'dir'], 'darwin')).toEqual({ mac: ['dmg:universal', 'dir'] });
  expect([targetsNamed(['deb'], 'linux'), targetsNamed([], 'linux')]).toEqual([{ linux: ['deb'] }, {}]);
});

test('the only address in a package is the one that its build is given', () => {
  const { homepage, repository, author } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect([homepage, repository, author.email]).toEqual([undefined, undefined, undefined]);
  expect(withHomepage()).toEqual({ extraMetadata: { homepage: '' } });
  expect(withHomepage('https://localhost/a/b/').extraMetadata).toEqual({ homepage: 'https://localhost/a/b' });
  expect(() => withHomepage('a/b')).toThrow('https address');
});

test('the lock file names no registry', () => {
  expect(readFileSync('package-lock.json', 'utf8')).not.toContain('"resolved"');
});
