/** `npm run openings`: works out the coach's first guess for every game, rule and language. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Coach } from '../shared/coach/coach';
import { fingerprintOf, variantOf, type Openings } from '../shared/coach/openings';
import { everyVariant, GAMES } from '../shared/games';
import { LANGUAGES } from '../shared/ids';
import { root } from './setup/paths.js';
import { lexicons } from './words/lexicons';

const openings: Openings = {};
for (const language of LANGUAGES) {
  const lexicon = lexicons(language);
  const table: Openings[string] = (openings[fingerprintOf(lexicon)] = {});
  for (const { game, ...options } of everyVariant()) {
    const variant = variantOf(game, options);
    if (table[variant]) continue;
    const start = GAMES[game].start(
      { ...options, seed: 0, streak: 0, answers: lexicon.keys.slice(0, GAMES[game].boards) },
      lexicon,
    );
    const thorough = new Coach(lexicon, game, options, 'thorough');
    const { guess } = thorough.adviser.best(thorough.look(start));
    // Valued as a review values the player's first guess, so that the two compare fairly.
    const { value } = new Coach(lexicon, game, options, 'review').adviser.weigh(thorough.look(start), guess);
    table[variant] = { word: lexicon.keys[guess], value };
    console.log(`${language} ${variant}: ${lexicon.spellings[guess]} ${value.toFixed(4)}`);
  }
}
writeFileSync(join(root, 'shared/coach/openings.json'), `${JSON.stringify(openings, null, 2)}\n`);
