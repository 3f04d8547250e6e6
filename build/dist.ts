/**
 * `npm run dist [-- TARGET…] [--output FOLDER] [--fallback-runtime]`: this system's installers.
 * The fallback runtime makes a Linux tar.gz or deb that is named as a test build and is no release.
 * LETRAP_HOMEPAGE is the address of the repository that the installers are published from.
 */
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { build, type Configuration } from 'electron-builder';
import manifest from '../package.json' with { type: 'json' };
import { withHomepage } from './packaging/homepage';
import { targetsNamed } from './packaging/targets';
import { FALLBACK_VERSION, fallbackRuntime } from './setup/fallback-runtime.js';
import { ensureSystem, findProgram } from './setup/linux.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { 'fallback-runtime': { type: 'boolean' }, output: { type: 'string', default: 'dist' } },
});

// A CI system passes secrets that are not set as empty variables, which would read as a request to sign.
for (const [name, value] of Object.entries(process.env))
  if (value === '' && /^(WIN_)?CSC_|^APPLE_/.test(name)) Reflect.deleteProperty(process.env, name);

/** Without a certificate the app is signed ad hoc: Apple Silicon calls an unsigned app damaged. */
function macSigning(): Configuration {
  return process.env.CSC_LINK || process.env.CSC_NAME
    ? {}
    : { mac: { identity: '-', hardenedRuntime: false, notarize: false } };
}

async function testBuild(metadata: object): Promise<Configuration> {
  ensureSystem(['7za']);
  process.env.ELECTRON_BUILDER_7ZIP_PATH = findProgram('7za');
  process.env.CUSTOM_FPM_PATH = join(import.meta.dirname, 'packaging/fpm.js');
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1';
  return {
    electronDist: dirname(await fallbackRuntime()),
    electronVersion: FALLBACK_VERSION,
    extraMetadata: { ...metadata, version: `${manifest.version}-test-build` },
  };
}

const isTest = values['fallback-runtime'] === true;
const origin = withHomepage(process.env.LETRAP_HOMEPAGE);
await build({
  ...targetsNamed(isTest && positionals.length === 0 ? ['tar.gz'] : positionals),
  config: {
    directories: { output: values.output },
    ...origin,
    ...macSigning(),
    ...(isTest ? await testBuild(origin.extraMetadata as object) : {}),
  },
  publish: 'never',
});
