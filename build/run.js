/** The npm scripts that do their own set-up. Plain JavaScript, because it runs before anything is installed. */
import { ensureDependencies } from './setup/dependencies.js';
import { ensureElectron } from './setup/electron.js';
import { checkSandbox, ensureSystem, isRoot, mayInstall, sandboxFlags } from './setup/linux.js';
import { ASIDE, npm, run, SetupError } from './setup/shell.js';

/** What drives the real app on Linux, on a display of its own. */
const DRIVERS = /** @type {const} */ (['Xvfb', 'openbox', 'xdotool', 'setxkbmap', 'prlimit', '7za']);

/**
 * @param {string[]} command A program from node_modules, and its arguments.
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
function exec(command, options) {
  npm(['exec', '--no', '--', ...command], options);
}

/** @returns {void} */
function build() {
  exec(['electron-vite', 'build', '--logLevel', 'warn'], ASIDE);
}

/**
 * @param {'to play' | 'to drive'} purpose
 * @returns {Promise<string>} An Electron that is ready to run.
 */
async function prepare(purpose) {
  const electron = await ensureElectron();
  ensureSystem(purpose === 'to drive' ? [...DRIVERS] : [], electron);
  checkSandbox(electron);
  if (
    purpose === 'to play' &&
    process.platform === 'linux' &&
    !process.env.DISPLAY &&
    !process.env.WAYLAND_DISPLAY
  ) {
    throw new SetupError(
      'There is no display to open a window on. Run this from a desktop, or under xvfb-run.',
    );
  }
  return electron;
}

/**
 * @param {string[]} command
 * @returns {(args: string[]) => Promise<void>} A task that runs the command against a fresh build of the app.
 */
function driving(...command) {
  return async (args) => {
    await prepare('to drive');
    build();
    exec([...command, ...args]);
  };
}

/** @type {Record<string, (args: string[]) => void | Promise<void>>} */
const TASKS = {
  build,
  async start(args) {
    const electron = await prepare('to play');
    build();
    run(electron, ['.', ...sandboxFlags, ...args]);
  },
  async dev(args) {
    await prepare('to play');
    exec(['electron-vite', 'dev', '--watch', ...(isRoot ? ['--noSandbox'] : []), '--', ...args]);
  },
  async test(args) {
    for (const script of ['lint', 'types', 'test:unit']) npm(['run', script]);
    await TASKS.e2e(args);
  },
  e2e(args) {
    // Its one test is skipped without it, so nobody is asked to install it.
    if (mayInstall()) ensureSystem(['weston']);
    return driving('playwright', 'test', '--config', 'e2e')(args);
  },
  bench: driving('tsx', 'build/bench/index.ts'),
  soak: driving('tsx', 'build/soak.ts'),
  screenshots: driving('tsx', 'build/screenshots/index.ts'),
  dist(args) {
    build();
    exec(['tsx', 'build/dist.ts', ...args]);
  },
  script: ([file, ...args]) => run(process.execPath, ['--import', 'tsx', file, ...args]),
};

try {
  const [task, ...args] = process.argv.slice(2);
  ensureDependencies();
  await TASKS[task](args);
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  if (error.message) console.error(error.message);
  process.exitCode = error.exitCode;
}
