/** Checks Node, and installs the npm packages. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './paths.js';
import { ASIDE, npm, SetupError } from './shell.js';

/**
 * @param {string} lockFile
 * @returns {Partial<Record<string, { version?: string, optional?: boolean }>>}
 */
function packagesIn(lockFile) {
  const path = join(root, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/**
 * Installs the locked packages, unless npm's own record shows that they are there.
 * @returns {void}
 */
export function ensureDependencies() {
  // Electron's installer loads an ES module with `require`.
  if (!process.features.require_module)
    throw new SetupError(
      `Letrap needs Node 20.19 or a later 20, or 22.12 and up. This is ${process.versions.node}.`,
    );

  const installed = packagesIn('node_modules/.package-lock.json');
  const isInstalled = Object.entries(packagesIn('package-lock.json')).every(
    ([path, wanted]) => path === '' || wanted?.optional || installed[path]?.version === wanted?.version,
  );
  if (isInstalled) return;
  console.error('Installing packages…');
  npm(['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'], ASIDE);
}
