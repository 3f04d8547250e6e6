/** Moves between rounds, asking main for the history that a new one depends on. */
import type { Intent } from '../../shared/commands';
import type { SavedRound, Setup } from '../../shared/formats';
import type { Language } from '../../shared/ids';
import { readLaunch, type LaunchProblem, type LaunchRequest } from '../../shared/launch';
import { isBegun } from '../../shared/round/round';
import { deal, findLeft, findUnfinished, NO_PAST, type Past, type Wish } from '../../shared/session/deal';
import type { Action, Session } from '../../shared/session/session';
import { GAME_FACTS } from '../../shared/view/view';
import { lexicons } from './lexicons';

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** Only dailies and practice have a past that bears on them. */
function pastOf(
  { language, game, kind }: Pick<Setup, 'language' | 'game' | 'kind'>,
  day: number,
): Past | Promise<Past> {
  const isCounted = kind === 'daily' || kind === 'practice';
  return isCounted ? window.letrap.request('past', { language, game, mode: kind, day }) : NO_PAST;
}

export class Navigation {
  constructor(
    private readonly session: () => Session,
    private readonly dispatch: (action: Action) => void,
  ) {}

  async grant(wish: Wish): Promise<void> {
    const unfinished = findUnfinished(this.session(), wish);
    if (unfinished) return this.#reopen(unfinished);
    const past = await pastOf(wish, wish.kind === 'daily' ? wish.day : 0);
    const round = deal(this.session(), wish, lexicons(wish.language), past, {
      id: crypto.randomUUID(),
      seed: freshSeed(),
    });
    this.dispatch({ type: 'open', round });
  }

  async go(
    { game: chosen, mode }: Intent & { type: 'go' },
    language = this.session().settings.language,
  ): Promise<void> {
    if (language === null) return;
    this.dispatch({ type: 'date' });
    const { settings, today, round } = this.session();
    const place = { language, game: chosen ?? settings.game };
    const left = mode ? undefined : findLeft(this.session(), place);
    if (left && left.setup.id !== round?.setup.id) return this.#reopen(left);
    if (!mode && round?.setup.game === place.game && round.setup.language === language) return;
    await this.grant(
      (mode ?? settings.mode) === 'daily'
        ? { ...place, kind: 'daily', day: today }
        : { ...place, kind: 'practice' },
    );
  }

  async switchLanguage(language: Language): Promise<void> {
    if (this.session().round) await this.go({ type: 'go' }, language);
    else this.dispatch({ type: 'settings', change: { language } });
  }

  async resume(id: string): Promise<void> {
    const round = this.session().parked.find(({ setup }) => setup.id === id);
    if (round) await this.#reopen(round);
  }

  /** A score depends on the streak, which another round or an import may have changed in the meantime. */
  async #reopen(round: SavedRound): Promise<void> {
    const { setup } = round;
    const { streak } = GAME_FACTS[setup.game].scoring === 'total' ? await pastOf(setup, setup.day) : setup;
    this.dispatch({ type: 'open', round: { ...round, setup: { ...setup, streak } } });
  }

  /** A daily that nobody has touched gives way to the new one when the date changes. */
  async followDate(): Promise<void> {
    this.dispatch({ type: 'date' });
    const { round, today, dialog } = this.session();
    const isUntouched = round?.result === null && !isBegun(round) && round.draft.text.trim() === '';
    if (!isUntouched || round.setup.kind !== 'daily' || round.setup.day === today) return;
    await this.go({ type: 'go', mode: 'daily' });
    if (dialog) this.dispatch({ type: 'dialog', dialog });
  }

  async launch(request: LaunchRequest, fallback: Language): Promise<LaunchProblem | null> {
    this.dispatch({ type: 'date' });
    const launch = readLaunch(request, this.session(), fallback, lexicons);
    if (launch === null) return null;
    if ('problem' in launch) {
      // The complaint is made in the language that was asked for, if that much was right.
      if (request.language && launch.problem.code !== 'bad-language')
        await this.launch({ language: request.language }, fallback);
      return launch.problem;
    }
    await ('wish' in launch ? this.grant(launch.wish) : this.switchLanguage(launch.language));
    return null;
  }
}
