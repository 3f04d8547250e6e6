/** The system packages that Electron and the tests need on Linux. */
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { run, SetupError } from './shell.js';

const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1', 'libxtst6'];

/** The Debian package of each program that may be asked for. */
const PROGRAMS = {
  Xvfb: 'xvfb',
  openbox: 'openbox',
  xdotool: 'xdotool',
  setxkbmap: 'x11-xkb-utils',
  prlimit: 'util-linux',
  unzip: 'unzip',
  '7za': 'p7zip-full',
  weston: 'weston',
};

export const isRoot = process.getuid?.() === 0;

/** Chromium refuses to start as root with its sandbox on. Everyone else keeps it. */
export const sandboxFlags = isRoot ? ['--no-sandbox'] : [];

/**
 * @param {string} program
 * @returns {string | undefined}
 */
export function findProgram(program) {
  return spawnSync('sh', ['-c', 'command -v "$0"', program], { encoding: 'utf8' }).stdout.trim() || undefined;
}

/** @returns {boolean} */
export function mayInstall() {
  return isRoot && Boolean(findProgram('apt-get'));
}

/**
 * @param {string[]} args
 * @returns {void}
 */
export function apt(...args) {
  run('apt-get', ['-y', '-qq', '-o', 'DPkg::Lock::Timeout=120', ...args], {
    stdio: ['ignore', 'ignore', 2],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

/**
 * Newer Debian and Ubuntu releases have renamed some libraries.
 * @param {string} name
 * @returns {string}
 */
function currentName(name) {
  return spawnSync('apt-cache', ['show', `${name}t64`]).status === 0 ? `${name}t64` : name;
}

/**
 * @param {string[]} packages
 * @returns {void}
 */
function install(packages) {
  if (packages.length === 0) return;
  if (!mayInstall()) {
    throw new SetupError(
      `Some system packages are missing. On Debian or Ubuntu, run:\n\n  sudo apt-get install ${packages.map(currentName).join(' ')}\n`,
    );
  }
  console.error(`Installing ${packages.join(', ')}…`);
  apt('update');
  apt('install', ...packages.map(currentName));
}

/**
 * @param {(keyof typeof PROGRAMS)[]} programs
 * @param {string} [electron] An executable whose libraries must be there too.
 * @returns {void}
 */
export function ensureSystem(programs, electron) {
  if (process.platform !== 'linux') return;
  const lacksLibraries =
    electron && spawnSync('ldd', [electron], { encoding: 'utf8' }).stdout?.includes('not found');
  install([
    ...(lacksLibraries ? LIBRARIES : []),
    ...programs.filter((name) => !findProgram(name)).map((name) => PROGRAMS[name]),
  ]);
}

/**
 * Where user namespaces are restricted, as on Ubuntu 24.04, the sandbox needs its helper to be set-uid.
 * @param {string} electron
 * @returns {void}
 */
export function checkSandbox(electron) {
  if (process.platform !== 'linux' || isRoot) return;
  const helper = join(dirname(electron), 'chrome-sandbox');
  const { uid, mode } = statSync(helper);
  if ((uid === 0 && mode & 0o4000) || !spawnSync('unshare', ['--user', '--map-root-user', 'true']).status)
    return;
  throw new SetupError(
    `This system needs Electron's sandbox helper to belong to root. Run:\n\n  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"\n`,
  );
}
