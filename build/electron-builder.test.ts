import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { LOCALES } from '../shared/records/saved';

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
    expect(new Set(kept.map((name) => name.slice(0, 2)))).toEqual(new Set(LOCALES));
});

test('uninstalling keeps the history, and nothing is installed beside the bundle', () => {
  expect(config.nsis.deleteAppDataOnUninstall).toBe(false);
  expect(JSON.parse(readFileSync('package.json', 'utf8')).dependencies).toBeUndefined();
});

test('the lock file names no registry', () => {
  expect(readFileSync('package-lock.json', 'utf8')).not.toContain('"resolved"');
});
