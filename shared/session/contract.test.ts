/** What must hold for every preset with every rule and modifier, and for a sample of all other games, lengths and alphabets. */
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { range, remembered } from '../basics/collections';
import { hash, pick, random, shuffled } from '../basics/random';
import { rulesText } from '../i18n/rules-text';
import { shareText } from '../i18n/share';
import { messageFor, speechFor } from '../i18n/speech';
import { challengeOf, decodeCode, encodeCode } from '../records/codes';
import { savedSession } from '../records/format';
import { LOCALES } from '../records/saved';
import { senselessField } from '../records/sense';
import { restore, toSaved } from '../round/round';
import { reopened } from '../round/stored';
import { PRESET_IDS, PRESETS } from '../rules/presets';
import { specKey, specOf } from '../rules/spec';
import { answersDealt } from '../rules/terms';
import { everyGame, variantsOf } from '../rules/variants';
import { lexicons, play, Table, WITH_AIDS } from '../testing/harness';
import { SENSELESS, STRINGS } from '../testing/strings';
import { roundViewOf } from '../view/round-view';
import { LENGTHS } from '../words/languages';
import { Lexicon } from '../words/lexicon';
import { alphabetWith } from '../words/other-alphabets';
import { toSavedSession } from './session';

const RUSSIAN = alphabetWith('абвгдежзийклмнопрстуфхцчшщъыьэюя');
const made = new Map();

/** Part of a shipped list. In Cyrillic it is German, letter for letter, with Й among the letters. */
function wordsFor(script, length) {
  return remembered(made, `${script}${length}`, () => {
    const source = lexicons(script === 'cyrillic' ? 'de' : script, length);
    const alphabet = script === 'cyrillic' ? RUSSIAN : source.alphabet;
    const written = (id) =>
      script === 'cyrillic'
        ? [...source.keys[id]]
            .map((letter) => RUSSIAN.letters[source.alphabet.letters.indexOf(letter)])
            .join('')
        : source.spellings[id];
    const [answers, guesses] = [range(320), range(400).map((id) => source.size - 400 + id)].map((ids) =>
      ids.map(written),
    );
    const words = {
      script: script === 'cyrillic' ? { letters: RUSSIAN.letters } : { language: script },
      length,
    };
    return { words, lexicon: new Lexicon({ id: script, alphabet, length, answers, guesses }) };
  });
}

const next = random(2026, 'cases');
const presets = PRESET_IDS.flatMap((game) => [
  ...variantsOf(PRESETS[game])
    .filter((spec) => spec.boards < 8 || spec.modifiers.length % 3 === 0)
    .map((spec, index) => ({ game, spec, script: ['en', 'pt'][index % 2], length: 5 })),
  ...LENGTHS.flatMap((length) =>
    ['es', 'cyrillic'].map((script) => ({ game, spec: specOf(PRESETS[game]), script, length })),
  ),
]);
const others = shuffled(everyGame(), next).map((parts, index) => ({
  game: parts,
  spec: pick(variantsOf(parts), next),
  script: ['fr', 'cyrillic', 'de', 'cyrillic'][index % 4],
  length: LENGTHS[index % LENGTHS.length],
}));
const cases = [...presets, ...others].map((one) => ({
  ...one,
  name: specKey(one.spec),
  t: STRINGS[pick(LOCALES, next)],
}));

describe.each(cases)('$name, $length letters, $script', ({ game, spec, script, length, name, t }) => {
  const { words, lexicon } = wordsFor(script, length);
  const seed = hash(length, name + script);
  const order = lexicon.shuffledAnswers(seed);
  const opening = spec.start === 'head-start' ? [lexicon.spell(lexicon.keys.at(-1))] : undefined;
  const details = { rules: spec.rules, modifiers: spec.modifiers, words, lexicon, opening };
  const start = (answers = order.slice(0, answersDealt(spec)), ownSeed = seed) => {
    const table = play(game, answers.join(' '), { ...details, seed: ownSeed }, WITH_AIDS);
    return table.do({ type: 'pause', paused: false });
  };
  const legalIn = ({ session }, offset) =>
    [...order.slice(offset), ...order].find((key) => session.round.play.refuseWord(key) === null);
  const plain = (view) => ({ ...view, refusal: null, focus: 0, pool: view.pool?.count });

  /** Legal guesses that are sometimes right, with time, hints, flags and take-backs between them. */
  function* moves(table: Table) {
    const chance = random(seed, 'moves');
    for (let turn = 0; !table.view.result; turn++) {
      expect(turn).toBeLessThan(200);
      const { guesses, figures } = table.view;
      const isOnTarget = turn > 8 ? spec.clock !== 'run' : chance() < 0.2;
      const unsolved = table.answers.filter((key) => table.session.round.play.refuseWord(key) === null);
      yield table.guess(
        isOnTarget ? pick(unsolved, chance) : legalIn(table, Math.floor(chance() * order.length)),
      );
      expect(table.view.guesses).toBe(guesses + 1);
      if (figures.takeBacksLeft && chance() < 0.4) yield table.do({ type: 'take-back' });
      if (spec.boards < 8)
        yield table
          .wait(Math.floor(chance() * (25 + 10 * turn)))
          .do({ type: 'hint' }, { type: 'suspect', row: -1, slot: 0 });
    }
  }

  test('replay equals live play at every move, with or without the lists, and the round ends once', () => {
    const table = start();
    const spoken = [];
    for (const { session, view, cues } of moves(table)) {
      spoken.push(...cues.flatMap((cue) => messageFor(cue, view, t) || speechFor(cue, view, t) || []));
      if (spec.boards > 8 && view.guesses % 6 !== 0) continue;
      const saved = v.parse(savedSession, JSON.parse(JSON.stringify(toSavedSession(session))));
      expect(plain(roundViewOf(restore(saved.current, lexicon), session.settings))).toEqual(plain(view));
    }
    const { result, boards, figures } = table.view;
    const { record } = result;
    const edited = new Lexicon({
      id: 'edited',
      alphabet: lexicon.alphabet,
      length,
      answers: lexicon.spellings.slice(-40, -20),
    });
    const later = roundViewOf(restore(reopened(record), edited), table.session.settings);
    expect([later.boards.map(({ rows }) => rows), later.result.sheet, later.figures.words]).toEqual([
      boards.map(({ rows }) => rows),
      result.sheet,
      figures.words,
    ]);

    table
      .sleep(1)
      .guess(order[0])
      .do({ type: 'give-up' }, { type: 'settings', change: { modifiers: ['abjad'] } })
      .wait(500)
      .restart();
    expect(table.view.result.record).toEqual(record);
    expect(table.do({ type: 'open', round: null }).session.parked).toEqual([]);
    expect(table.open(reopened(record), lexicon).view.result.record).toEqual(record);
    expect([table.world.rounds, senselessField(record)]).toEqual([[record], null]);

    const text = shareText(table.view, result, {}, t);
    expect(
      text
        .split('\n\n')
        .slice(1)
        .join('')
        .replace(/\d\uFE0F\u20E3/gu, ''),
    ).toMatch(/^[🟩🟨🟥⬛⬜🔳🟪\s]*$/u);
    const told = [
      text,
      ...rulesText(spec, record.deal.terms, words, t),
      t.maker.summary(spec, length, record.deal.terms),
    ];
    expect([...told, ...spoken].filter((one) => SENSELESS.test(one))).toEqual([]);
    expect(told.slice(1).join()).not.toMatch(/\b0\b/);

    // Bare letters bring a friend no words to dodge among or survive on.
    if (script === 'cyrillic' && (spec.goal === 'survive' || spec.marks === 'evasive')) return;
    const { challenge } = decodeCode(encodeCode({ type: 'challenge', challenge: challengeOf(record) }));
    const friend = start(challenge.answers, challenge.seed).session.round.play;
    const again = record.moves.reduce(
      (round, move) =>
        move.type === 'guess' ? round.guess(lexicon.read(move.word).key, move.at) : round.move(move),
      friend,
    );
    expect([challenge.spec, again.show(0, 'lost').boards]).toEqual([
      spec,
      table.session.round.play.show(0, 'lost').boards,
    ]);
  });

  if (spec.clock !== 'none')
    test('one large time step equals many small ones', () => {
      for (const seconds of [60, 2000]) {
        const [large, small] = [start(), start()].map((table) => table.guess(legalIn(table, 40)));
        small.do(...range(10).map(() => ({ type: 'tick' as const, ms: seconds * 100 })));
        expect(toSaved(small.session.round)).toEqual(toSaved(large.wait(seconds).session.round));
      }
    });

  test('rounds with other hidden facts and the same marks give the same view, cues and speech', () => {
    const seen = (table) =>
      JSON.stringify([table.view, table.view.pool?.sections(''), table.cues, table.said]);
    const marksOf = ({ view }) => JSON.stringify(view.boards.map(({ rows }) => rows));
    const firstWithMarks = new Map();
    let pairs = 0;
    for (let index = 40; pairs < 2 && index < order.length; index++) {
      // Scramble's keys follow the seed, so there the answer alone differs.
      const answers = [order[index], ...order.slice(1, spec.boards)];
      const table = start(answers, spec.modifiers.includes('scramble') || spec.boards > 1 ? seed : index);
      if (!opening) table.guess(lexicon.keys.at(-2));
      if (table.view.result) continue;
      const [marks, shown] = [marksOf(table), [seen(table), seen(table.wait(20))].join()];
      if (firstWithMarks.has(marks)) pairs++;
      expect(remembered(firstWithMarks, marks, () => shown)).toBe(shown);
    }
    expect(pairs).toBe(2);
  });
});
