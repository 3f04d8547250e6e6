/** Turns the names of installers into electron-builder's targets. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CliOptions } from 'electron-builder';
import { parse } from 'yaml';
import { root } from '../setup/paths.js';

type System = 'win' | 'mac' | 'linux';
type Target = string | { target: string; arch: string | string[] };

/** A bare name would build only this machine's architecture, so each is given those of `electron-builder.yml`. */
export function targetsNamed(
  names: readonly string[],
  platform = process.platform,
): Pick<CliOptions, System> {
  const system = platform === 'win32' ? 'win' : platform === 'darwin' ? 'mac' : 'linux';
  const text = readFileSync(join(root, 'electron-builder.yml'), 'utf8');
  const listed = (parse(text) as Record<System, { target: Target[] }>)[system].target;
  const withArchitectures = (name: string): string[] => {
    const entry = listed.filter((one) => typeof one === 'object').find(({ target }) => target === name);
    return entry ? [entry.arch].flat().map((arch) => `${name}:${arch}`) : [name];
  };
  return names.length > 0 ? { [system]: names.flatMap(withArchitectures) } : {};
}
