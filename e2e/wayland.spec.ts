/** The app as a Wayland client, under a Weston that is itself a window of the X server, from which it gets real keys. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { onDisplay } from '../build/driver/display';
import { temporaryFolder } from '../build/driver/profiles';
import { findProgram } from '../build/setup/linux.js';
import { test as base, clipboardOf, expect, expectOutcome, expectRow, linuxOnly } from './support/fixtures';
import { windowSize } from './support/saves';

const test = base.extend({
  /** The environment of a program that can reach Weston, and no X server. */
  async wayland({ display }, use) {
    const session = { XDG_RUNTIME_DIR: temporaryFolder(), XDG_SESSION_TYPE: 'wayland' };
    const flags =
      '--backend=x11-backend.so --use-pixman --no-config --socket=weston --width=1400 --height=1000';
    const weston = spawn('weston', flags.split(' '), {
      env: { ...display.env, ...session },
      stdio: 'ignore',
    });
    const exit = once(weston, 'exit');
    await expect.poll(() => existsSync(join(session.XDG_RUNTIME_DIR, 'weston'))).toBe(true);
    await use({ ...session, WAYLAND_DISPLAY: 'weston', DISPLAY: '' });
    weston.kill();
    await exit;
  },
});

linuxOnly();
test.skip(!findProgram('weston'), 'needs Weston');

test('under Wayland a round is played and shared, and the window keeps its size', async ({
  wayland,
  launch,
  display,
}) => {
  const app = await launch('--ozone-platform=wayland --word slice', undefined, { env: wayland });
  await expect
    .poll(() => app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isFocused()))
    .toBe(true);
  await app.settle();
  onDisplay(display, 'xdotool', 'key', ...'crane', 'Return', ...'slice', 'Return');
  await expectRow(app, 0, 'CRANE');
  await expectOutcome(app, 'won');
  await app.settle();
  onDisplay(display, 'xdotool', 'key', 'ctrl+s');
  await expect.poll(() => clipboardOf(app)).toContain('2/6');
  await app.resize(700, 640);
  await app.quit();

  const again = await launch('--ozone-platform=wayland', app.profile, { env: wayland });
  await expectOutcome(again, 'won');
  expect(await windowSize(again)).toEqual([700, 640]);
});
