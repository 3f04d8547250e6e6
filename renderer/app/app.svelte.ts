/** Runs the session: takes intents in order, commits the new state, then lets the effects follow. */
import { isOneOf } from '../../shared/basics/collections';
import type { Boot, Bridge, Notice } from '../../shared/desktop/bridge';
import {
  COMMAND_IDS,
  commandFor,
  isEnabled,
  type CommandId,
  type Intent,
  type Task,
} from '../../shared/desktop/commands';
import { stepsOf } from '../../shared/desktop/follow-launch';
import { readLaunch, type LaunchRequest } from '../../shared/desktop/launch';
import { menuOf, menuStateOf } from '../../shared/desktop/menu';
import { loadStrings, localeOf, type Strings } from '../../shared/i18n';
import { raceCoach } from '../../shared/session/invitations';
import { homeOf, isDestination, navigate, reopen, type Arrival } from '../../shared/session/navigation';
import type { Ports } from '../../shared/session/ports';
import type { Session } from '../../shared/session/session';
import { update, type Action } from '../../shared/session/update';
import { viewOf, type View } from '../../shared/view/view';
import type { Language } from '../../shared/words/languages';
import type { Words, WordSource } from '../../shared/words/words';
import { PlayClock } from './clock';
import { afterPaint, whenSettled } from './idle';
import { Lexicons } from './lexicons';
import { Messages } from './messages.svelte';
import { portsOf } from './ports';
import { Presenter } from './presenter';
import { reuse } from './reuse';
import { Saver } from './saver';

const DATE_CHECK_MS = 10_000;

export class App {
  view: View;
  t: Strings;
  readonly systemLanguage: Language;
  readonly isMac: boolean;
  readonly messages = new Messages();
  readonly ports: Ports;
  readonly request: Bridge['request'] = (name, ...payload) => window.letrap.request(name, ...payload);
  /** Goes up when the history changes under the screens that show it. */
  historyChanges = $state(0);

  #session: Session;
  /** Intents run one after another, so keys typed while a round is being fetched land in it. */
  #queue: Promise<unknown> = Promise.resolve();
  /** The state of the menu that main has. There is none until the first screen has been painted. */
  #menu = '';
  readonly #hasReleases: boolean;
  readonly #lexicons: Lexicons;
  readonly #saver: Saver;
  readonly #presenter = new Presenter(this);
  readonly #clock = new PlayClock(() => this.send({ type: 'date' }));

  private constructor(boot: Boot, strings: Strings) {
    this.systemLanguage = boot.systemLanguage;
    this.isMac = boot.isMac;
    this.#hasReleases = boot.hasReleases;
    this.#lexicons = new Lexicons(boot.wordFiles);
    this.ports = portsOf(this.#lexicons);
    this.#session = homeOf(boot.session, boot, Date.now());
    this.#saver = new Saver(this.#session, {
      filed: (id) => this.send({ type: 'filed', id }),
      refused: (isRefused) => this.messages.refusedSave(isRefused),
    });
    this.view = $state.raw(viewOf(this.#session));
    this.t = $state.raw(strings);
  }

  /** Resolves once the round to open with is known. */
  static async start(): Promise<App> {
    const boot = await window.letrap.boot();
    const app = new App(boot, await loadStrings(localeOf(boot.session?.settings, boot.systemLanguage)));
    const current = boot.session?.current;
    app.#enqueue(() => app.#travel((home) => (current ? reopen(home, current, app.ports) : home)));
    for (const notice of boot.notices) app.#receive(notice);
    window.letrap.onNotice((notice) => app.#receive(notice));
    app.send({ type: 'check-date' });
    await app.#queue;

    setInterval(() => app.send({ type: 'check-date' }), DATE_CHECK_MS);
    addEventListener('focus', () => app.send({ type: 'check-date' }));
    addEventListener('beforeunload', () => {
      app.#dispatch({ type: 'pause', paused: true });
      app.#saver.save(app.#session);
    });
    // Main presents the first frame too, so the menu waits for the second.
    afterPaint(() => afterPaint(() => app.#showMenu()));
    whenSettled(() => {
      app.#presenter.prepare();
      void app.#checkHistory();
    });
    return app;
  }

  send(intent: Intent): void {
    this.#enqueue(() => this.#perform(intent));
  }

  run(id: CommandId): void {
    this.#enqueue(() =>
      isEnabled(id, this.view) ? this.#perform(commandFor(id).intent(this.view)) : undefined,
    );
  }

  launch(request: LaunchRequest): void {
    const launch = readLaunch(request);
    for (const step of launch ? stepsOf(launch, this.systemLanguage, this.ports) : [])
      this.#enqueue(() => this.#travel(step));
  }

  /** The lists behind some words, for the coach. */
  sourceOf(words: Words): Promise<WordSource> {
    return this.#lexicons.source(words, this.#session.lists);
  }

  /** A round that cannot be drawn is left for Home. */
  abandonScreen(error: unknown): void {
    console.warn(error);
    if (this.#session.round) this.#commit(update(this.#session, { type: 'open', round: null }, Date.now()));
    this.messages.show({ topic: 'launch', isProblem: true, text: (t) => t.cannotOpen });
  }

  #enqueue(step: () => void | Promise<void>): void {
    this.#queue = this.#queue.then(step).catch(reportError);
  }

  /** A long history is read before the question joins the queue, so that no key waits for it. */
  async #checkHistory(): Promise<void> {
    await navigate(this.#session, { type: 'check-history' }, this.ports).catch(() => null);
    this.send({ type: 'check-history' });
  }

  #receive(notice: Notice): void {
    if (notice.type === 'launch') this.launch(notice.request);
    else if (notice.type === 'storage') this.messages.storage(notice.news);
    else if (notice.type === 'transfer') this.messages.transfer(notice.outcome);
    else if (notice.type === 'full-screen') this.messages.say(this.t.leaveFullScreen);
    else if (notice.type === 'away') this.send({ type: 'pause', paused: true });
    else if (notice.type === 'history') void this.#checkHistory().then(() => this.historyChanges++);
    else if (isOneOf(COMMAND_IDS, notice.id)) this.run(notice.id);
  }

  #perform(intent: Intent): void | Promise<void> {
    // The outcome of an import or export stays until the player goes on to a game.
    if (intent.type === 'go' || intent.type === 'round') this.messages.dismiss('transfer');
    if (isDestination(intent)) return this.#travel((session) => navigate(session, intent, this.ports));
    if (intent.type === 'race-coach')
      return this.#travel((session) => raceCoach(session, intent.strength, this.ports));
    if (intent.type === 'task') return this.#begin(intent.task);
    return this.#enter(this.#after(intent));
  }

  /** A task can wait on a file dialog, so the queue does not wait for its end. */
  async #begin(task: Task): Promise<void> {
    const { runTask } = await import('./tasks');
    runTask(task, this).catch(reportError);
  }

  async #travel(step: (session: Session) => Arrival | Promise<Arrival>): Promise<void> {
    this.#catchUp();
    try {
      const arrival = await step(this.#session);
      if ('code' in arrival) this.messages.complain(arrival, this.t);
      else await this.#enter(arrival);
    } catch (error) {
      this.#dispatch({ type: 'date' });
      this.abandonScreen(error);
    }
  }

  /** Time played is counted before every action, so that each happens at its true moment. */
  #catchUp(): void {
    const ms = this.#clock.lap();
    if (ms === 0) return;
    const next = update(this.#session, { type: 'tick', ms }, Date.now());
    // Without a clock or a rival, the passing of time shows nothing.
    if (this.view.round?.clock || this.view.ghost) this.#commit(next);
    else this.#session = next;
  }

  #after(action: Action): Session {
    this.#catchUp();
    return update(this.#session, action, Date.now());
  }

  #dispatch(action: Action): void {
    this.#commit(this.#after(action));
  }

  /** A change of language waits for its strings, so that they and the new screen are drawn together. */
  async #enter(session: Session): Promise<void> {
    const locale = localeOf(session.settings, this.systemLanguage);
    if (locale !== localeOf(this.#session.settings, this.systemLanguage)) this.t = await loadStrings(locale);
    this.#commit(session);
  }

  #commit(session: Session): void {
    const before = this.view;
    this.view = reuse(before, viewOf(session));
    this.#session = session;
    this.#saver.follow(session);
    this.#clock.follow(session);
    if (this.view === before) return;
    if (this.#menu !== '') this.#showMenu();
    this.#presenter.follow(before);
  }

  #showMenu(): void {
    const state = this.t.locale + menuStateOf(this.view).join('');
    if (state === this.#menu) return;
    this.#menu = state;
    void this.request('showMenu', menuOf(this.view, this.t, this.isMac, this.#hasReleases));
  }
}
