/** The commands that reach outside the session: the clipboard, files, the browser and the About box. */
import type { Task } from '../../shared/desktop/commands';
import { dayText } from '../../shared/i18n/day-summary';
import { invitationText } from '../../shared/i18n/invitation-text';
import { shareCard, shareText, type Palette } from '../../shared/i18n/share';
import type { Poster } from '../picture/picture';
import { askDay } from './day.svelte';
import type { Services } from './services';
import { coachOn, hasPar, newsOn } from './verdicts';

function paletteOf({ view: { settings } }: Services): Palette {
  const { theme, contrast } = settings;
  const isLight =
    theme === 'system' ? matchMedia('(prefers-color-scheme: light)').matches : theme === 'light';
  return { contrast, isLight };
}

async function transfer(app: Services, name: 'exportHistory' | 'importHistory'): Promise<void> {
  app.send({ type: 'dialog', dialog: null });
  app.messages.transfer(await app.request(name));
}

async function copyText({ request, messages }: Services, text: string, news: string): Promise<void> {
  await request('copyText', text);
  messages.say(news);
}

async function copyPicture({ t, messages }: Services, poster: Poster): Promise<void> {
  const { drawPicture } = await import('../picture/picture');
  const picture = new ClipboardItem({ 'image/png': await drawPicture(poster) });
  await navigator.clipboard.write([picture]).then(
    () => messages.say(t.result.pictureCopied),
    () => messages.say(t.result.copyFailed),
  );
}

async function share(app: Services, asPicture: boolean): Promise<void> {
  const {
    view: { round },
    t,
  } = app;
  if (!round?.result) return;
  const { record } = round.result;
  const [news, coach] = await Promise.all([
    newsOn(app, record),
    hasPar(record) ? coachOn(app, record) : null,
  ]);
  const context = { streak: news?.streak, par: coach?.guesses };
  if (asPicture) return copyPicture(app, shareCard(round, round.result, t, context));
  return copyText(app, shareText(round, round.result, paletteOf(app), t, context), t.result.copied);
}

async function shareDay(app: Services, asPicture: boolean): Promise<void> {
  const { t, messages } = app;
  const card = await askDay(app);
  if (card.entries.length === 0) return messages.say(t.today.nothing);
  if (!asPicture) return copyText(app, dayText(card, paletteOf(app)), t.today.copied);
  const [{ name, streak }] = card.entries.toSorted((a, b) => b.streak - a.streak);
  const notes = streak > 1 ? [`${name} · ${t.home.streak(streak)}`] : [];
  return copyPicture(app, { ...card, name: t.today.title, edition: card.title, mood: 'calm', notes });
}

async function invite({ view: { round, ghost, settings }, t, messages, request }: Services): Promise<void> {
  if (!round?.result) return;
  const { text, isRace } = invitationText(round, round.result, ghost, settings.playerName, t);
  await request('copyText', text);
  messages.say(isRace ? t.race.copied : t.race.tooLong);
}

const TASKS: Record<Task, (app: Services) => Promise<void>> = {
  share: (app) => share(app, false),
  'share-picture': (app) => share(app, true),
  invite,
  'share-day': (app) => shareDay(app, false),
  'share-day-picture': (app) => shareDay(app, true),
  export: (app) => transfer(app, 'exportHistory'),
  import: (app) => transfer(app, 'importHistory'),
  updates: () => window.letrap.request('openReleases'),
  about: () => window.letrap.request('about'),
};

export function runTask(task: Task, app: Services): Promise<void> {
  return TASKS[task](app);
}
