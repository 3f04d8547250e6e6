/** A screen for the real app to run on. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';

export interface Display {
  /** The environment for programs that should use it. */
  env: Record<string, string>;
  close(): void;
}

/** On Linux, an X server and window manager that nothing else shares. Elsewhere, the desktop. */
export async function openDisplay(): Promise<Display> {
  const env = { ...process.env } as Record<string, string>;
  if (process.platform !== 'linux') return { env, close: () => undefined };

  const server = spawn(
    'Xvfb',
    ['-displayfd', '3', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp', '-noreset'],
    {
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    },
  );
  const [number] = (await once(server.stdio[3] as Readable, 'data')) as [Buffer];
  Object.assign(env, { DISPLAY: `:${number.toString().trim()}`, XDG_SESSION_TYPE: 'x11' });
  delete env.WAYLAND_DISPLAY;
  const manager = spawn('openbox', ['--startup', 'echo ready'], { env, stdio: ['ignore', 'pipe', 'ignore'] });
  await once(manager.stdout, 'data');
  return {
    env,
    close() {
      manager.kill();
      server.kill();
    },
  };
}

/** Runs a program such as xdotool on the display, and returns what it printed. */
export function onDisplay({ env }: Display, program: string, ...args: string[]): string {
  const { stdout, stderr, status } = spawnSync(program, args, { env, encoding: 'utf8', timeout: 30_000 });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${stderr}`);
  return stdout.trim();
}
