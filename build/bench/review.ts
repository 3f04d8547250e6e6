/** How long the coach keeps a player waiting. */
import { LOCALES } from '../../shared/records/saved';
import { PRESETS } from '../../shared/rules/presets';
import { termsOf } from '../../shared/rules/terms';
import type { Driver } from '../driver/driver';
import { afterMenu, median, ms, report, worstFrame } from './measure';
import { openRound } from './play';

export async function benchReviews(app: Driver): Promise<void> {
  for (const game of ['classic', 'reverse', 'duo', 'quad', 'evasive', 'liar', 'boards-32'] as const) {
    const [firsts, wholes, frames]: number[][] = [[], [], []];
    for (const language of [...LOCALES, ...LOCALES, ...LOCALES]) {
      const anyGuess = await openRound(app, language, game);
      for (
        let turn = 0, word;
        turn < (termsOf(PRESETS[game], 5).rows ?? 6) && (word = await anyGuess());
        turn++
      )
        await app.guess(word);
      if (await anyGuess()) await app.giveUp();
      await app.page.keyboard.press('Shift');
      const open = async (): Promise<void> => {
        const [first, whole] = await afterMenu(app, 'round.review', '[data-advice]', '[data-review="done"]');
        firsts.push(first);
        wholes.push(whole);
      };
      frames.push(await worstFrame(app, 50, open));
    }
    const spread = (values: number[]): string => `${ms(median(values))} (worst ${ms(Math.max(...values))})`;
    report(
      `Review: ${game}`,
      `first verdict ${spread(firsts)}`,
      `whole ${spread(wholes)}`,
      `frame ${spread(frames)}`,
    );
  }
}
