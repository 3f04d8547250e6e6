/** The commands that reach outside the session: the clipboard, files and the About box. */
import type { Bridge } from '../../shared/desktop/bridge';
import type { Intent, Task } from '../../shared/desktop/commands';
import type { Strings } from '../../shared/i18n';
import type { View } from '../../shared/view/view';
import { invitationText } from '../../shared/i18n/race-text';
import { shareCard, shareText } from '../../shared/i18n/share';
import type { Messages } from './messages.svelte';

/** What a task needs of the app. */
interface App {
  view: View;
  t: Strings;
  messages: Messages;
  request: Bridge['request'];
  send(intent: Intent): void;
}

async function transfer(app: App, name: 'exportHistory' | 'importHistory'): Promise<void> {
  app.send({ type: 'dialog', dialog: null });
  app.messages.transfer(await app.request(name));
}

async function share({ view: { round, settings }, t, messages }: App, asPicture: boolean): Promise<void> {
  if (!round?.result) return;
  if (!asPicture) {
    await window.letrap.request('copyText', shareText(round, round.result, settings.contrast, t));
    return messages.say(t.result.copied);
  }
  const { drawPicture } = await import('./picture');
  const picture = new ClipboardItem({ 'image/png': await drawPicture(shareCard(round, round.result, t)) });
  await navigator.clipboard.write([picture]).then(
    () => messages.say(t.result.pictureCopied),
    () => messages.say(t.result.copyFailed),
  );
}

async function invite({ view: { round, ghost, settings }, t, messages, request }: App): Promise<void> {
  if (!round?.result) return;
  const { text, isRace } = invitationText(round, round.result, ghost, settings.playerName, t);
  await request('copyText', text);
  messages.say(isRace ? t.race.copied : t.race.tooLong);
}

const TASKS: Record<Task, (app: App) => Promise<void>> = {
  share: (app) => share(app, false),
  'share-picture': (app) => share(app, true),
  invite,
  export: (app) => transfer(app, 'exportHistory'),
  import: (app) => transfer(app, 'importHistory'),
  about: () => window.letrap.request('about'),
};

export function runTask(task: Task, app: App): Promise<void> {
  return TASKS[task](app);
}
