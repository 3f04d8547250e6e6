/** What the app is saying: the passing message, the banners that stay, and speech for screen readers. */
import type { Strings } from '../../shared/i18n';
import { sentence } from '../../shared/i18n/format';
import { messageFor, speechFor } from '../../shared/i18n/speech';
import type { Transfer } from '../../shared/records/export-file';
import type { LaunchProblem } from '../../shared/records/launch-problem';
import type { StorageNews } from '../../shared/records/storage-news';
import type { Cue } from '../../shared/view/cues';
import type { RoundView } from '../../shared/view/round-view';

const MESSAGE_MS = 4000;
/** No more than Flashlight leaves in sight. */
const SPOKEN_KEPT = 2;

export interface Banner {
  /** A banner replaces an earlier one on the same topic. */
  topic: string;
  isProblem: boolean;
  /** A function, so that it follows a change of language. */
  text: (t: Strings) => string;
}

export class Messages {
  message = $state('');
  banners = $state.raw<Banner[]>([]);
  spoken = $state.raw<{ text: string }[]>([]);
  #timer: number | undefined;

  say(text: string): void {
    this.clear();
    this.message = text;
    this.#timer = setTimeout(() => this.clear(), MESSAGE_MS);
    this.#speak(text);
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.message = '';
  }

  changeScreen(): void {
    this.clear();
    this.hush();
    this.dismiss('launch');
  }

  /** A screen reader reads the whole log again when it comes back from behind a dialog. */
  hush(): void {
    this.spoken = [];
  }

  follow(cues: readonly Cue[], round: RoundView, t: Strings, ofRival: string | null): void {
    if (cues.some(({ type }) => type === 'guess' || type === 'end')) this.clear();
    if (round.covered) this.hush();
    const speech = cues
      .flatMap((cue) => speechFor(cue, round, t) || [])
      .concat(ofRival ?? [])
      .join(' ');
    if (speech) this.#speak(speech);
    for (const message of cues.flatMap((cue) => messageFor(cue, round, t) ?? [])) this.say(message);
  }

  show(banner: Banner): void {
    this.dismiss(banner.topic);
    this.banners = [...this.banners, banner];
  }

  dismiss(topic: string): void {
    this.banners = this.banners.filter((banner) => banner.topic !== topic);
  }

  storage(news: StorageNews): void {
    if (news === 'saved') this.dismiss('cannot-save');
    else if (news === 'readable') this.dismiss('unreadable');
    else this.show({ topic: news, isProblem: news !== 'recovered', text: (t) => t.storage[news] });
  }

  refusedSave(isRefused: boolean): void {
    if (isRefused) this.show({ topic: 'refused', isProblem: true, text: (t) => t.storage['cannot-save'] });
    else this.dismiss('refused');
  }

  transfer(outcome: Transfer): void {
    if (outcome.code === 'cancelled') return;
    const isProblem = !['imported', 'exported', 'list-exported'].includes(outcome.code);
    this.show({ topic: 'transfer', isProblem, text: (t) => sentence(t.transfers, outcome) });
  }

  complain(problem: LaunchProblem, current: Strings): void {
    const text = (t: Strings): string => sentence(t.launchProblems, problem);
    this.show({ topic: 'launch', isProblem: true, text });
    void window.letrap.request('complain', text(current));
  }

  #speak(text: string): void {
    this.spoken = [...this.spoken, { text }].slice(-SPOKEN_KEPT);
  }
}
