import { expect, test } from 'vitest';
import { lexicons } from '../../build/words/lexicons';
import { range } from '../basics/collections';
import { dailyDeal, LAST_FIRST_RELEASE_DAY } from '../round/daily';
import { Play } from './play';
import { PRESETS } from './presets';
import { specOf } from './spec';

const DAYS = 60;
const OPENERS = {
  en: 'slate corny, crane moist, adieu story, raise clout, stare cloud, audio stern, salet crony, arise mount, trace sound, soare clint, house train, about fires, crane sloth, least round, tears doing, heart sound',
  pt: 'serao multi, areio mundo, rosea pinto, metro usina, serao pudim, termo saiba, carie mundo, aureo pinos, festa mundo, porta livre, noite lugar',
};

test.each(['en', 'pt'] as const)(
  'in %s, two openers get the same marks on at most a third of 60 dailies',
  (language) => {
    const lexicon = lexicons(language);
    const starts = range(DAYS).map((day) => {
      const deal = { ...dailyDeal(lexicon, 'evasive', 0, LAST_FIRST_RELEASE_DAY + 1 + day), terms: {} };
      return Play.start({ spec: specOf(PRESETS.evasive), deal, streak: 0 }, lexicon);
    });
    for (const pair of OPENERS[language].split(', ')) {
      const [first, second] = pair.split(' ');
      const sights = starts.map((play) =>
        play
          .guess(first)
          .guess(second)
          .show()
          .boards[0].rows.map(({ marks }) => marks)
          .join(),
      );
      const commonest = Math.max(...sights.map((sight) => sights.filter((other) => other === sight).length));
      expect(commonest, pair).toBeLessThanOrEqual(DAYS / 3);
    }
  },
);
