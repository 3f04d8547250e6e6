/** Runs other programs for the set-up scripts. */
import { spawnSync } from 'node:child_process';
import { root } from './paths.js';

/** A failure whose message says all there is to say, so no stack trace is printed. */
export class SetupError extends Error {
  exitCode = 1;
}

/**
 * Runs a program in the checkout, and throws unless it succeeds.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (status === 0) return;
  // A program that ran has already said what went wrong.
  throw Object.assign(new SetupError(error?.message ?? ''), { exitCode: status ?? 1 });
}

/** Options that send a step's output to stderr, keeping stdout for the command that was asked for. */
export const ASIDE = { stdio: /** @type {import('node:child_process').StdioOptions} */ (['ignore', 2, 2]) };

/**
 * Runs the npm that started us. Going through Node needs no shell on Windows.
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function npm(args, options) {
  const { npm_execpath: cli } = process.env;
  if (!cli) throw new SetupError('Run this through npm, as in `npm start`.');
  run(process.execPath, [cli, ...args], options);
}
