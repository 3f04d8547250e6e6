/** Follows each change of the view with its messages, motion and sound. */
import { flushSync } from 'svelte';
import { ghostSpeech } from '../../shared/i18n/race-text';
import { isRecord } from '../../shared/records/news';
import type { FinishedRound } from '../../shared/round/stored';
import { cuesBetween, type Cue } from '../../shared/view/cues';
import type { RoundView } from '../../shared/view/round-view';
import type { View } from '../../shared/view/view';
import { animate } from '../effects/motion';
import { Speaker } from '../effects/speaker';
import type { Services } from './services';
import { newsOn } from './verdicts';

export class Presenter {
  readonly #speaker = new Speaker();

  constructor(private readonly app: Services) {}

  /** The first sound would otherwise cost a frame. */
  prepare(): void {
    this.#speaker.prepare(this.app.view.settings);
  }

  follow(before: View): void {
    const { view, messages, t } = this.app;
    const { round, dialog } = view;
    if (round?.id !== before.round?.id) messages.changeScreen();
    else if (dialog !== before.dialog) messages.hush();
    if (!round || round.id !== before.round?.id) return;
    const cues = cuesBetween(before.round, round);
    messages.follow(cues, round, t, ghostSpeech(before.ghost, view.ghost, t));
    if (cues.length > 0) this.#present(cues, round);
    if (round.result?.won && !before.round.result) void this.#cheerRecord(round.result.record);
  }

  #present(cues: readonly Cue[], round: RoundView): void {
    flushSync();
    animate(cues, round);
    this.#speaker.play(cues, this.app.view.settings);
  }

  async #cheerRecord(won: FinishedRound): Promise<void> {
    const news = await newsOn(this.app, won);
    const { round } = this.app.view;
    if (isRecord(news) && round?.id === won.id) this.#present([{ type: 'record' }], round);
  }
}
