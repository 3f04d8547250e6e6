/** `npm run smoke -- EXECUTABLE`: starts an installed app and waits for it to open and save a round. */
import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sandboxFlags } from './setup/linux.js';

const PATIENCE_MS = 90_000;

const profile = mkdtempSync(join(tmpdir(), 'letrap-smoke-'));
const saved = join(profile, 'saves/session.json');
const app = spawn(
  process.argv[2],
  [...sandboxFlags, `--user-data-dir=${profile}`, '--language', 'pt', '--word', 'acoes'],
  { stdio: 'inherit' },
);
const hasOpened = (): boolean => existsSync(saved) && readFileSync(saved, 'utf8').includes('"ações"');

const deadline = Date.now() + PATIENCE_MS;
while (!hasOpened() && app.exitCode === null && Date.now() < deadline) await sleep(200);
app.kill();
console.log(hasOpened() ? 'The app opened a round.' : 'The app did not open a round.');
process.exit(hasOpened() ? 0 : 1);
