/** What main does for each of the renderer's requests. */
import { clipboard, shell, type BrowserWindow } from 'electron';
import type { LaunchRequest } from '../shared/desktop/launch';
import { withoutBalance } from '../shared/records/balance';
import { unscoredAmong } from '../shared/records/training';
import { LANGUAGES } from '../shared/words/languages';
import { showAbout } from './about';
import type { Handlers } from './ipc';
import { popUpMenu, showMenu } from './menu';
import type { Outbox } from './outbox';
import { applyTheme, stringsFor, systemLanguage } from './preferences';
import { releasesPage } from './releases';
import type { Profile } from './storage/profile';
import { queriesOf } from './storage/queries';
import { chooseList, exportHistory, exportList, importHistory } from './file-dialogs';
import { likelyWordFiles, readWordFiles } from './word-files';

export function createHandlers(
  window: BrowserWindow,
  profile: Profile,
  outbox: Outbox,
  request: LaunchRequest,
): Handlers {
  const queries = queriesOf(profile.history, () => profile.balances.value ?? []);
  // Read while the window loads, and let go of once the page has them.
  const early = [likelyWordFiles(profile.session.value, request, systemLanguage())];
  const releases = releasesPage();
  return {
    ...queries,
    /** It also waits for the saves under way, which is how a script can know that they have landed. */
    rounds: (query) => profile.saved().then(() => queries.rounds(query)),
    boot: async () => ({
      wordFiles: (await early.pop()) ?? {},
      session: profile.session.take(),
      lists: profile.lists.take() ?? [],
      races: profile.races.take() ?? [],
      notices: outbox.connect(window.webContents),
      systemLanguage: systemLanguage(),
      isMac: process.platform === 'darwin',
      hasReleases: releases !== null,
    }),
    save(session) {
      const saving = profile.session.save(session);
      applyTheme(profile);
      return saving;
    },
    file: (round) => profile.file(round),
    saveLists: (lists) => profile.lists.save(lists),
    saveRaces: (races) => profile.races.save(races),
    keepBalance: (balance) => profile.changeBalances((all) => [...withoutBalance(all, balance), balance]),
    removeBalance: (balance) => profile.changeBalances((all) => withoutBalance(all, balance)),
    training: async () => (await profile.training()).take(),
    saveTraining: async (training) => (await profile.training()).save(training),
    unscored: async (query) => unscoredAmong(await profile.history.all(), query),
    wordFiles: readWordFiles,
    showMenu: (menu) =>
      showMenu(menu, (id) => {
        // The page does not see a click in the menu as a gesture, and needs one to copy a picture.
        void window.webContents.executeJavaScript('', true);
        outbox.send({ type: 'command', id });
      }),
    popUpMenu: (at) => popUpMenu(window, at),
    exportHistory: async () => exportHistory(window, profile, await stringsFor(profile)),
    importHistory: async () => importHistory(window, profile, await stringsFor(profile)),
    openList: async () => chooseList(window, await stringsFor(profile)),
    exportList: async (list) => exportList(window, list, await stringsFor(profile)),
    copyText: (text) => clipboard.writeText(text),
    // These two are the only kinds of address that the app ever opens. The renderer supplies a word, never a URL.
    lookUp: ({ language, word }) =>
      shell.openExternal(LANGUAGES[language].dictionary + encodeURIComponent(word)),
    openReleases: () => (releases === null ? undefined : shell.openExternal(releases)),
    about: async () => showAbout(window, await stringsFor(profile)),
    complain: (text) => console.error(`letrap: ${text}`),
  };
}
