/** Gets an Electron to run. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { FALLBACK_VERSION, fallbackRuntime } from './fallback-runtime.js';
import { root } from './paths.js';
import { SetupError } from './shell.js';

/**
 * Finds an Electron to run: the official one, or on Linux x64 the fallback if that cannot be had.
 * LETRAP_OFFICIAL_ELECTRON forbids the fallback. Programs started afterwards find it in ELECTRON_EXEC_PATH.
 * @returns {Promise<string>} The executable.
 */
export async function ensureElectron() {
  const home = join(root, 'node_modules/electron');
  delete process.env.ELECTRON_OVERRIDE_DIST_PATH;
  delete process.env.ELECTRON_RUN_AS_NODE;
  // The download ignores a proxy unless it is told to look for one.
  if (['HTTPS_PROXY', 'https_proxy', 'HTTP_PROXY', 'http_proxy'].some((name) => process.env[name]))
    process.env.ELECTRON_GET_USE_PROXY ??= '1';
  const download = spawnSync(process.execPath, [join(home, 'install.js')], {
    stdio: ['ignore', 2, 'pipe'],
    encoding: 'utf8',
  });
  if (download.status === 0) {
    return (process.env.ELECTRON_EXEC_PATH = join(
      home,
      'dist',
      readFileSync(join(home, 'path.txt'), 'utf8'),
    ));
  }
  const cause = /^\w*Error\b.*/m.exec(download.stderr)?.[0] ?? download.stderr.trim();
  if (process.platform !== 'linux' || process.arch !== 'x64' || process.env.LETRAP_OFFICIAL_ELECTRON)
    throw new SetupError(`Electron could not be downloaded: ${cause}`);
  console.error(
    `Electron could not be downloaded (${cause}). Using the fallback runtime, Electron ${FALLBACK_VERSION}.`,
  );
  const executable = await fallbackRuntime();
  process.env.ELECTRON_OVERRIDE_DIST_PATH = dirname(executable);
  return (process.env.ELECTRON_EXEC_PATH = executable);
}
