/**
 * `npm run audit`, after a build: fails on an advisory against Electron or a bundled library.
 * Those are all development dependencies, so `npm audit --omit=dev` would check nothing.
 */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const notices = ['main', 'renderer']
  .map((part) => readFileSync(`out/${part}/licences.md`, 'utf8'))
  .join('\n');
const shipped = ['electron', ...[...notices.matchAll(/^## (\S+) - \d/gm)].map(([, name]) => name)];
console.log(`Shipped: ${shipped.join(', ')}`);

const { stdout } = spawnSync(process.execPath, [process.env.npm_execpath ?? '', 'audit', '--json'], {
  encoding: 'utf8',
});
const { vulnerabilities, message } = JSON.parse(stdout) as {
  vulnerabilities?: Partial<Record<string, { via: unknown[] }>>;
  message?: string;
};
// A package that is listed only through a dependency has names in `via`; one with its own advisory has objects.
const affected = shipped.filter((name) =>
  vulnerabilities?.[name]?.via.some((cause) => typeof cause === 'object'),
);

if (!vulnerabilities) console.error(`npm audit gave no report: ${message}`);
else console.log(affected.length > 0 ? `Advisories: ${affected.join(', ')}` : 'No advisories.');
process.exitCode = vulnerabilities && affected.length === 0 ? 0 : 1;
