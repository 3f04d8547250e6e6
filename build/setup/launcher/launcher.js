/** The fallback runtime has no default app. This one makes `electron [-r FILE]… FOLDER` work. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { app } from 'electron';

const args = process.argv.slice(1);
const preloads = args.filter((_, index) => args[index - 1] === '-r');
const folder = resolve(args.find((arg) => !arg.startsWith('-') && !preloads.includes(arg)) ?? '.');
for (const file of preloads) createRequire(import.meta.url)(resolve(file));

/** @type {{ name: string, productName?: string, version: string, main: string }} */
const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
// Electron's own default app calls these two setters, which its types leave out.
const host = /** @type {Electron.App & Record<'setVersion' | 'setAppPath', (value: string) => void>} */ (app);
host.setName(manifest.productName ?? manifest.name);
host.setVersion(manifest.version);
host.setAppPath(folder);
Object.defineProperty(process, 'defaultApp', { value: true });
await import(pathToFileURL(join(folder, manifest.main)).href);
