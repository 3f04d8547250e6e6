/**
 * `npm run dist [-- TARGET…] [--output FOLDER] [--fallback-runtime]`: this system's installers.
 * The fallback runtime makes a Linux tar.gz that is named as a test build and is no release.
 */
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { build, Platform, type Configuration } from 'electron-builder';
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

async function testBuild(): Promise<Configuration> {
  ensureSystem(['7za']);
  process.env.ELECTRON_BUILDER_7ZIP_PATH = findProgram('7za');
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1';
  return {
    electronDist: dirname(await fallbackRuntime()),
    electronVersion: FALLBACK_VERSION,
    extraMetadata: { version: `${process.env.npm_package_version}-test-build` },
  };
}

const isTest = values['fallback-runtime'] === true;
const targets = positionals.length > 0 ? positionals : isTest ? ['tar.gz'] : null;
await build({
  targets: targets ? Platform.current().createTarget(targets) : undefined,
  config: { directories: { output: values.output }, ...macSigning(), ...(isTest ? await testBuild() : {}) },
  publish: 'never',
});
