/** What main does for each of the renderer's requests. */
import { app, clipboard, nativeTheme, shell, type BrowserWindow } from 'electron';
import { STRINGS, type Strings } from '../shared/i18n';
import type { Language } from '../shared/ids';
import { showAbout } from './about';
import type { Handlers } from './ipc';
import { showMenu } from './menu';
import type { Outbox } from './outbox';
import type { Profile } from './storage/profile';
import { exportHistory, importHistory } from './transfer';

/** The only addresses that the app ever opens. The renderer supplies a word, never a URL. */
const DICTIONARIES: Record<Language, string> = {
  en: 'https://en.wiktionary.org/wiki/',
  pt: 'https://pt.wiktionary.org/wiki/',
};

function systemLanguage(): Language {
  return app.getPreferredSystemLanguages().at(0)?.startsWith('pt') ? 'pt' : 'en';
}

function stringsFor(profile: Profile): Strings {
  return STRINGS[profile.session?.settings.language ?? systemLanguage()];
}

export function applyTheme(profile: Profile): void {
  const theme = profile.session?.settings.theme ?? 'system';
  if (nativeTheme.themeSource !== theme) nativeTheme.themeSource = theme;
}

export function createHandlers(window: BrowserWindow, profile: Profile, outbox: Outbox): Handlers {
  const { history } = profile;
  return {
    boot: () => ({
      session: profile.session,
      notices: outbox.connect(window.webContents),
      systemLanguage: systemLanguage(),
      isMac: process.platform === 'darwin',
    }),
    async save(session) {
      await profile.save(session);
      applyTheme(profile);
    },
    showMenu: (menu) => showMenu(menu, (id) => outbox.send({ type: 'command', id })),
    past: (query) => history.past(query, query.day),
    overview: ({ language, mode, today }) => history.overview(language, mode, today),
    statistics: (query) => history.statistics(query, query.today),
    rounds: (query) => history.page(query, query.page),
    exportHistory: () => exportHistory(window, history, stringsFor(profile)),
    importHistory: () => importHistory(window, history, stringsFor(profile)),
    copyText: (text) => clipboard.writeText(text),
    lookUp: ({ language, word }) => shell.openExternal(DICTIONARIES[language] + encodeURIComponent(word)),
    about: () => showAbout(window, stringsFor(profile)),
    complain: (text) => console.error(`letrap: ${text}`),
  };
}
