/** Electron's security checklist. Anything that the page is told to reach is a server started here. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { temporaryFolder } from '../build/driver/profiles';
import { root } from '../build/setup/paths.js';
import { PRESET_IDS } from '../shared/rules/presets';
import { expect, expectRow, test } from './support/fixtures';

test('the page is sandboxed and isolated, with the bridge as its only way out', async ({ launch }) => {
  const { page, electron } = await launch();
  const preferences = await electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
  });
  expect(await page.evaluate('[typeof require, typeof process, Object.keys(letrap), location.href]')).toEqual(
    ['undefined', 'undefined', ['request', 'drop', 'boot', 'onNotice'], 'app://letrap/index.html'],
  );
});

test('the page cannot fetch, inject, navigate, open windows or gain permissions', async ({ launch }) => {
  const requests = [];
  const server = createServer((request, response) => (requests.push(request.url), response.end())).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  const app = await launch('--word slice');
  const outcomes = await app.page.evaluate(async (target) => {
    const loads = (element) =>
      new Promise((resolve) =>
        document.body.append(
          Object.assign(element, {
            src: target,
            onload: () => resolve('loaded'),
            onerror: () => resolve('blocked'),
          }),
        ),
      );
    document.body.append(
      Object.assign(document.createElement('script'), { textContent: 'window.injected = true' }),
    );
    return [
      await fetch(target).then(
        () => 'loaded',
        () => 'blocked',
      ),
      await loads(new Image()),
      await loads(document.createElement('script')),
      window.injected ?? 'blocked',
      open(target) ?? 'blocked',
      await Notification.requestPermission(),
      (await navigator.permissions.query({ name: 'geolocation' })).state,
      await navigator.clipboard.readText().catch(() => 'denied'),
    ];
  }, url);
  expect(outcomes).toEqual([...Array(5).fill('blocked'), ...Array(3).fill('denied')]);

  const stayedAt = await app.electron.evaluate(async ({ BrowserWindow }, target) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const attempt = new Promise((resolve) => webContents.once('will-navigate', resolve));
    await webContents.executeJavaScript(`location.href = '${target}'`);
    return [(await attempt).defaultPrevented, webContents.getURL()];
  }, url);
  expect(stayedAt).toEqual([true, 'app://letrap/index.html']);
  expect([requests, app.electron.windows().length]).toEqual([[], 1]);
  expect(app.errors.splice(0).join()).toContain('Content Security Policy');
  server.close();
});

test('the protocol serves the app’s own files and nothing else', async ({ launch }) => {
  const { electron } = await launch();
  const paths = [
    'letrap/index.html',
    'letrap/../main/index.cjs',
    'letrap/assets/..%2f..%2fmain%2findex.cjs',
    'letrap/assets/missing.js',
    'letrap/licences.md',
    'other/index.html',
  ];
  const statuses = await electron.evaluate(
    ({ net }, all) =>
      Promise.all(
        all.map((path) =>
          net.fetch(`app://${path}`).then(
            ({ status }) => status,
            () => 404,
          ),
        ),
      ),
    paths,
  );
  expect(statuses).toEqual([200, 404, 404, 404, 404, 404]);
});

test('main refuses bad payloads, and any request from another page', async ({ launch }) => {
  const app = await launch('--word slice');
  await app.guess('crane');
  const saved = await app.saved();
  const requests = [
    ['save', { settings: 1 }],
    ['lookUp', { language: 'en', word: '../x' }],
    ['rounds', { words: '..', game: 'classic', mode: 'daily', page: 0 }],
    ['showMenu', [{ role: 'toggleDevTools' }]],
    ['wordFiles', { language: '..', length: 5 }],
    ['constructor'],
  ];
  const answers = await app.page.evaluate(
    (all) =>
      Promise.all(
        all.map((request) =>
          window.letrap.request(...request).then(
            () => 'done',
            () => 'refused',
          ),
        ),
      ),
    requests,
  );
  expect(answers).toEqual(requests.map(() => 'refused'));
  expect(await app.saved()).toEqual(saved);
  await expectRow(app, 0, 'CRANE');

  const stranger = await app.electron.evaluate(
    async ({ BrowserWindow }, preload) => {
      const window = new BrowserWindow({ show: false, webPreferences: { preload } });
      await window.loadURL('data:text/html,stranger');
      return window.webContents.executeJavaScript(`letrap.request('boot').catch(String)`);
    },
    join(root, 'out/preload/preload.cjs'),
  );
  expect(stranger).toContain('foreign page');
});

test('a fresh profile plays every game without one network request', async ({ launch }) => {
  const log = join(temporaryFolder(), 'net.json');
  const app = await launch([`--log-net-log=${log}`, '--language', 'en'], temporaryFolder());
  for (const game of PRESET_IDS) {
    await app.menu(`game.${game}`);
    await expect(app.page.getByRole('dialog')).toContainText('How to play');
    await app.guess('xylyl');
    await app.giveUp();
  }
  await app.menu('round.review');
  await app.page.locator('[data-review="done"]').waitFor();
  await app.menu('challenge.enter');
  await app.page.getByRole('dialog').getByRole('textbox').pressSequentially('mispeled wurds');
  await app.quit();

  const { constants, events } = JSON.parse(readFileSync(log, 'utf8'));
  const sourceName = (event) =>
    Object.keys(constants.logSourceType).find((name) => constants.logSourceType[name] === event.source.type);
  expect(Object.keys(constants.logSourceType)).toContain('URL_REQUEST');
  expect(
    events.filter((event) =>
      /URL_REQUEST|SOCKET|HOST_RESOLVER|DNS_TRANSACTION|CONNECT_JOB/.test(sourceName(event)),
    ),
  ).toEqual([]);
});
