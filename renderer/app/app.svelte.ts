/** Runs the session: takes intents in order, commits the new state, then lets the effects follow. */
import { flushSync } from 'svelte';
import type { Boot, Notice } from '../../shared/bridge';
import { COMMAND_IDS, commandFor, isEnabled, type CommandId, type Intent } from '../../shared/commands';
import { STRINGS, type Strings } from '../../shared/i18n';
import { isOneOf, type Language } from '../../shared/ids';
import type { LaunchRequest } from '../../shared/launch';
import { menuOf } from '../../shared/menu';
import type { Wish } from '../../shared/session/deal';
import { startSession, update, type Action, type Session, type World } from '../../shared/session/session';
import { cuesBetween } from '../../shared/view/cues';
import { viewOf, type View } from '../../shared/view/view';
import { animate } from '../effects/motion';
import { Speaker } from '../effects/speaker';
import { PlayClock } from './clock';
import { lexicons } from './lexicons';
import { Messages } from './messages.svelte';
import { Navigation } from './navigation';
import { whenSettled } from './idle';
import { reuse } from './reuse';
import { Saver } from './saver';
import { runTask } from './tasks';

const DATE_CHECK_MS = 10_000;

function world(): World {
  return { now: Date.now(), lexicons };
}

export class App {
  view: View;
  readonly t: Strings;
  readonly systemLanguage: Language;
  readonly isMac: boolean;
  readonly messages = new Messages();
  /** Goes up when the history changes under the screens that show it. */
  imports = $state(0);

  #session: Session;
  /** Intents run one after another, so keys typed while a round is being fetched land in it. */
  #queue: Promise<unknown> = Promise.resolve();
  #menu = '';
  readonly #saver: Saver;
  readonly #speaker = new Speaker();
  readonly #clock = new PlayClock(() => this.send({ type: 'date' }));
  readonly #navigation = new Navigation(
    () => this.#session,
    (action) => this.#dispatch(action),
  );

  private constructor(boot: Boot) {
    this.systemLanguage = boot.systemLanguage;
    this.isMac = boot.isMac;
    this.#session = startSession(boot.session, world());
    this.#saver = new Saver(boot.session);
    this.view = $state.raw(viewOf(this.#session));
    this.t = $derived(STRINGS[this.view.settings.language ?? boot.systemLanguage]);
  }

  /** Resolves once the round to open with is known. */
  static async start(): Promise<App> {
    const early: Notice[] = [];
    let receive = (notice: Notice): void => void early.push(notice);
    window.letrap.onNotice((notice) => receive(notice));
    const boot = await window.letrap.request('boot');
    const app = new App(boot);
    receive = (notice) => app.#receive(notice);
    [...boot.notices, ...early].forEach(receive);
    app.#checkDate();
    await app.#queue;

    setInterval(() => app.#checkDate(), DATE_CHECK_MS);
    addEventListener('focus', () => app.#checkDate());
    addEventListener('beforeunload', () => {
      app.#dispatch({ type: 'pause', paused: true });
      app.#saver.save(app.#session);
    });
    whenSettled(() => app.#speaker.prepare(app.view.settings));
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

  open(wish: Wish): void {
    this.#enqueue(() => this.#navigation.grant(wish));
  }

  resume(roundId: string): void {
    this.#enqueue(() => this.#navigation.resume(roundId));
  }

  launch(request: LaunchRequest): void {
    this.#enqueue(async () => {
      const problem = await this.#navigation.launch(request, this.systemLanguage);
      if (problem) this.messages.complain(problem, this.t);
    });
  }

  #enqueue(step: () => void | Promise<void>): void {
    this.#queue = this.#queue.then(step).catch(reportError);
  }

  #checkDate(): void {
    this.#enqueue(() => this.#navigation.followDate());
  }

  #receive(notice: Notice): void {
    if (notice.type === 'launch') this.launch(notice.request);
    else if (notice.type === 'storage') this.messages.storage(notice.news);
    else if (notice.type === 'away') this.send({ type: 'pause', paused: true });
    else if (isOneOf(COMMAND_IDS, notice.id)) this.run(notice.id);
  }

  #perform(intent: Intent): void | Promise<void> {
    if (intent.type === 'go') return this.#navigation.go(intent);
    if (intent.type === 'language') return this.#navigation.switchLanguage(intent.language);
    // A task can wait on a file dialog, so the queue does not wait for it.
    if (intent.type === 'task') return void runTask(intent.task, this).catch(reportError);
    this.#dispatch(intent);
  }

  /** Time played is counted before every action, so that each happens at its true moment. */
  #dispatch(action: Action): void {
    const ms = this.#clock.lap();
    if (ms > 0) this.#commit({ type: 'tick', ms });
    this.#commit(action);
  }

  #commit(action: Action): void {
    const before = this.view.round;
    this.#session = update(this.#session, action, world());
    this.#saver.saveIfChanged(this.#session);
    this.#clock.follow(this.#session);
    this.view = reuse(this.view, viewOf(this.#session));
    this.#showMenu();

    const { round, settings } = this.view;
    if (round?.id !== before?.id) this.messages.changeScreen();
    const cues = cuesBetween(before, round);
    if (!round || cues.length === 0) return;
    this.messages.follow(cues, round, this.t);
    flushSync();
    animate(cues, round);
    this.#speaker.play(cues, settings);
  }

  #showMenu(): void {
    const menu = menuOf(this.view, this.t, this.isMac);
    const key = JSON.stringify(menu);
    if (key !== this.#menu) void window.letrap.request('showMenu', menu);
    this.#menu = key;
  }
}
