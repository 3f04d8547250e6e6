/** Navigation's ports for the unit tests: the shipped words, the real coach and the real queries, over rounds in memory. */
import { lexicons, shippedFiles } from '../../build/words/lexicons';
import { queriesOf } from '../../main/storage/queries';
import { hash } from '../basics/random';
import { chooseHeadStart } from '../coach/head-start';
import { rivalMoves } from '../coach/rival';
import { tallyOf } from '../records/history';
import type { FinishedRound } from '../round/stored';
import type { Ports } from '../session/ports';
import { Lexicon } from '../words/lexicon';
import { languageOf, listsFor } from '../words/words';

let dealt = 0;

export class World implements Ports {
  time = new Date(2027, 5, 15, 12).getTime();
  readonly rounds: FinishedRound[] = [];
  readonly balances = [];

  #where(wanted) {
    return this.rounds.filter((round) =>
      Object.entries(wanted).every(([key, value]) => tallyOf(round)[key] === value),
    );
  }

  now = () => this.time;
  chance = () => ({ id: `dealt-${++dealt}`, seed: hash(dealt, 'world') });

  history = (name, query) =>
    queriesOf(
      {
        rounds: async ({ game, words, mode }) => this.#where({ game, words, mode }),
        dailies: async (words) => this.#where({ ...(words && { words }), mode: 'daily' }),
        logs: async () =>
          [...new Set(this.rounds.map((round) => JSON.stringify(tallyOf(round))))].map((tally) =>
            this.#where(JSON.parse(tally)),
          ),
      },
      () => this.balances,
    )[name](query);

  lexicon = async (words, lists) => {
    const [language, list] = [languageOf(words), lists.find(({ id }) => id === words.list?.id)];
    if (language && !list) return lexicons(language, words.length);
    return new Lexicon(listsFor(words, language && shippedFiles(language, words.length), list));
  };

  rivalMoves = async (setup, words, lists, strength) =>
    rivalMoves(setup, await this.lexicon(words, lists), strength);

  headStart = async (setup, words, lists) => chooseHeadStart(setup, await this.lexicon(words, lists));
}
