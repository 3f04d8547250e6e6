import { describe, expect, test } from 'vitest';
import { lexicons } from '../../build/words/lexicons';
import { range, subsets } from '../basics/collections';
import { Play } from '../rules/play';
import { PRESETS } from '../rules/presets';
import { offeredOptions, specOf } from '../rules/spec';
import { Coach } from './coach';
import { chooseHeadStart } from './head-start';
import { firstWordOf, parOf, playOn } from './own-round';
import { dealt, finished, lexiconOf, reportOf } from '../testing/coach';

const en = lexicons('en');
const coachOf = ({ spec, deal }, lexicon = en) => new Coach(lexicon, spec, deal.terms);
const withHeadStart = (setup, lexicon = en) => ({
  ...setup,
  deal: { ...setup.deal, opening: chooseHeadStart(setup, lexicon) },
});

test('par is the length of the coach’s own round', () => {
  for (const seed of range(5)) {
    const setup = dealt(specOf(PRESETS.evasive), en, seed);
    const { rematch } = reportOf(finished(setup, en, []), en);
    expect(rematch).toMatchObject({ won: true, guesses: parOf(setup, en).guesses });
  }
});

test('before its last guess, the coach waits for the lies to be corrected', () => {
  const setup = dealt(specOf(PRESETS.liar), en, 1);
  setup.deal.terms.rows = 3;
  const times = [...playOn(coachOf(setup), Play.start(setup, en))].map(({ at }) => at / 1000);
  expect(times).toEqual([6, 12, 12 + setup.deal.terms.lasting]);
});

test('cornered, the coach takes its guess back', () => {
  const lexicon = lexiconOf('slice spice');
  const setup = dealt(specOf(PRESETS.reverse, { rules: ['take-backs'] }), lexicon, 1);
  const other = lexicon.keys.findIndex((key) => key !== setup.deal.answers[0]);
  const moves = [...playOn(coachOf(setup, lexicon), Play.start(setup, lexicon), () => other)].map(
    ({ play }) => play.lastMove.type,
  );
  expect(moves.filter((type) => type === 'take-back')).toHaveLength(setup.deal.terms.takebacks);
});

describe('a head start', () => {
  test.each(['en', 'pt'] as const)(
    'in %s is two poor everyday words that the coach wins from',
    (language) => {
      const lexicon = lexicons(language);
      const openings = range(40).map((seed) => {
        const setup = withHeadStart(dealt(specOf(PRESETS.rescue), lexicon, seed), lexicon);
        const start = Play.start(setup, lexicon);
        const keys = start.state.rows.map(({ key }) => key);
        expect(new Set([...keys, ...setup.deal.answers]).size).toBe(6);
        expect(Math.max(...keys.map((key) => lexicon.idOf(key)))).toBeLessThan(lexicon.everydayCount);
        expect(firstWordOf(coachOf(setup, lexicon), start).outcome).toBe('won');
        return keys.join('');
      });
      // Two good openers have ten different letters.
      expect(openings.filter((letters) => new Set(letters).size <= 8).length).toBeGreaterThan(30);
      expect(new Set(openings).size).toBe(40);
    },
  );

  test.each(['classic', 'reverse'] as const)(
    'of %s is the same under every rule, and leaves a line that wins under all',
    (game) => {
      const parts = { ...PRESETS[game], start: 'head-start' } as const;
      const everyChoice = subsets(offeredOptions(parts).rules);
      for (const seed of range(3)) {
        const strict = withHeadStart(dealt(specOf(parts, { rules: everyChoice.at(-1) }), en, seed));
        expect(strict.deal.opening).toHaveLength(game === 'reverse' ? 1 : 2);
        expect(chooseHeadStart({ ...strict, spec: specOf(parts, { modifiers: ['abjad'] }) }, en)).toEqual(
          strict.deal.opening,
        );
        // Where the goal is to survive, the line may need a player who knows the word.
        const knowing = new Coach(en, strict.spec, strict.deal.terms, 'review', [
          en.idOf(strict.deal.answers[0]),
        ]);
        const line = [...playOn(game === 'reverse' ? knowing : coachOf(strict), Play.start(strict, en))].map(
          ({ play }) => play.state.rows.at(-1).key,
        );
        for (const rules of everyChoice) {
          const end = line.reduce(
            (play, key) => {
              expect(play.refuseWord(key)).toBeNull();
              return play.guess(key);
            },
            Play.start({ ...strict, spec: specOf(parts, { rules }) }, en),
          );
          expect(end.outcome).toBe(game === 'reverse' ? 'survived' : 'won');
        }
      }
    },
  );

  test('is as long as a short list allows', () => {
    const lengthWith = (answers) => {
      const lexicon = lexiconOf(answers);
      return chooseHeadStart(dealt(specOf(PRESETS.rescue), lexicon, 1), lexicon).length;
    };
    expect(['ants bees cats dogs', 'ants bees cats dogs eels'].map(lengthWith)).toEqual([0, 1]);
  });
});
