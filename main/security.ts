/** Seals the window: it loads the app's own files, and can reach nothing else. */
import { extname, join } from 'node:path';
import { app, protocol, session, type ProtocolResponse, type WebFrameMain } from 'electron';
import type { Locale } from '../shared/records/saved';

const SCHEME = 'app';
const ORIGIN = `${SCHEME}://letrap`;
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
export const PAGE_URL = DEV_SERVER ? new URL(DEV_SERVER).href : `${ORIGIN}/index.html`;

/** Chromium's own code for it. */
const FILE_NOT_FOUND = -6;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.woff2': 'font/woff2',
};

/** The page and the flat folder of its assets. Nothing that matches can climb out of them. */
const OWN_FILE = new RegExp(`^${ORIGIN}/(index\\.html|assets/\\w[\\w.-]*)$`);

/** The build makes a page for each interface language, which fetches its strings alongside the script. */
function fileFor(url: string, locale: Locale): ProtocolResponse {
  const file = OWN_FILE.exec(url)?.[1].replace(/^index/, locale);
  const type = file && CONTENT_TYPES[extname(file)];
  if (!type) return { error: FILE_NOT_FOUND };
  return {
    path: join(__dirname, '../renderer', file),
    headers: { 'Content-Type': type, 'Content-Security-Policy': POLICY, 'X-Content-Type-Options': 'nosniff' },
  };
}

export function isOwnPage(frame: WebFrameMain | null): boolean {
  return frame?.parent === null && frame.url === PAGE_URL;
}

/** Must run before the app is ready. */
export function sealApp(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  // Left alone, Electron downloads spelling dictionaries and looks for a proxy.
  app.on('session-created', (created) => created.setSpellCheckerLanguages([]));
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    // Hot reload navigates the page to itself.
    contents.on('will-navigate', (event) => (DEV_SERVER && event.url === PAGE_URL) || event.preventDefault());
  });
}

export function sealSession(locale: () => Promise<Locale>): void {
  const { defaultSession } = session;
  // The one permission granted lets the share picture be copied.
  const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write';
  defaultSession.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(isAllowed(permission)),
  );
  defaultSession.setPermissionCheckHandler((_contents, permission) => isAllowed(permission));
  defaultSession.on('will-download', (event) => event.preventDefault());
  // Its successor, `protocol.handle`, loads Node's fetch and pipes each file through it, which slows every start.
  protocol.registerFileProtocol(
    SCHEME,
    ({ url }, answer) => void locale().then((id) => answer(fileFor(url, id))),
  );
}
