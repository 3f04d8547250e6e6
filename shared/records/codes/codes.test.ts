import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../basics/collections';
import { PRESET_IDS, PRESETS } from '../../rules/presets';
import { MODIFIER_IDS, PARTS, problemWith, RULE_IDS, specOf } from '../../rules/spec';
import { answersNamed, takesAnswers, termsOf } from '../../rules/terms';
import { isWrittenIn, toKey } from '../../words/alphabet';
import { LANGUAGE_IDS, LENGTHS } from '../../words/languages';
import { OTHER_ALPHABETS } from '../../words/other-alphabets';
import { alphabetOf, wordsIn } from '../../words/words';
import { challengeOf, decodeCode, encodeCode, fitsInCode, linkTo } from './index';
import { mayHoldCode, readDigits, writeDigits } from './text';

const SEEDED = { seed: 2026, numRuns: 300 };
const FORTY = 'աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆაბ';

const options = fc.record({ rules: fc.subarray([...RULE_IDS]), modifiers: fc.subarray([...MODIFIER_IDS]) });
const anyParts = fc.record(
  Object.fromEntries(Object.entries(PARTS).map(([part, choices]) => [part, fc.constantFrom(...choices)])),
);
const ownSpecs = fc
  .tuple(anyParts, options)
  .map(([parts, chosen]) => specOf(parts, chosen))
  .filter((spec) => !problemWith(spec));
const names = fc.constantFrom('Quad with lies', 'Łamigłówka 🧩', '<b>3ª série</b>');
const games = fc.oneof(
  fc.tuple(fc.constantFrom(...PRESET_IDS), options).map(([game, chosen]) => ({
    game,
    spec: specOf(PRESETS[game], chosen),
  })),
  fc.record({ game: fc.constant(null), spec: ownSpecs, name: names }, { noNullPrototype: true }),
);
const scripts = fc.constantFrom(
  ...LANGUAGE_IDS.map((language) => ({ language })),
  ...[...OTHER_ALPHABETS.map(({ letters }) => letters), FORTY].map((letters) => ({ letters })),
);

function keysIn(script, length, count) {
  const unit = fc.constantFrom(...alphabetOf({ script }).letters);
  const key = fc.string({ unit, minLength: length, maxLength: length });
  return fc.uniqueArray(key, { minLength: count, maxLength: count });
}

const challenges = fc
  .tuple(games, scripts, fc.constantFrom(...LENGTHS), fc.integer({ min: 0, max: 2 ** 32 - 1 }))
  .filter(([{ spec }, script]) => spec.goal === 'find' || 'language' in script)
  .chain(([game, script, length, seed]) => {
    const { most } = answersNamed(game.spec);
    const given = game.spec.start === 'head-start' ? 3 : 0;
    return keysIn(script, length, most + given).map((keys) => ({
      type: 'challenge',
      challenge: {
        ...game,
        words: { script, length },
        seed,
        answers: keys.slice(0, most),
        ...(given && { opening: keys.slice(most) }),
      },
    }));
  });
const ownGames = fc
  .tuple(names, ownSpecs, fc.constantFrom(...LANGUAGE_IDS), fc.constantFrom(...LENGTHS))
  .map(([name, spec, language, length]) => ({ type: 'game', name, spec, language, length }));
const lists = fc.tuple(names, scripts, fc.boolean()).chain(([name, script, shuffled]) =>
  keysIn(script, 6, 3).map((keys) => ({
    type: 'list',
    list: { name, script, shuffled, entries: keys.map((word, at) => (at ? { word, clue: name } : { word })) },
  })),
);
const contents = fc.oneof(challenges, ownGames, lists);

const CRANE = { game: 'classic', spec: specOf(PRESETS.classic), words: wordsIn('en', 5), answers: ['crane'] };
const plain = (seed = 1) => ({ type: 'challenge', challenge: { ...CRANE, seed } });

test('any round, game or list comes back from its code', () => {
  fc.assert(
    fc.property(contents, (sent) => void expect(decodeCode(encodeCode(sent))).toEqual(sent)),
    SEEDED,
  );
});

test('a plain challenge is six groups, and does not show its word', () => {
  const codes = range(50).map((seed) => encodeCode(plain(seed)));
  for (const code of codes) expect(code).toMatch(/^LT1\w\w(-\w{5}){4}-\w{3}$/);
  expect(new Set(codes.map((code) => code.replaceAll('-', '').slice(17, 22))).size).toBe(50);
});

test.each([
  ['in lower case', (code) => ` ${code.toLowerCase()}\r\n`],
  ['with spaces', (code) => code.replaceAll('-', ' ')],
  ['with no dashes', (code) => code.replaceAll('-', '')],
  ['as a link', (code) => `Beat this: ${linkTo(code)} :)`],
  ['with en dashes', (code) => `Try it – ${code.replaceAll('-', '–')} – good luck`],
  ['on a wrapped line', (code) => `Here is ${code.slice(0, 14)}\r\n> ${code.slice(14)} for you`],
  ['before a full stop', (code) => `The code is ${code}. See you at 10.`],
  ['in italics', (code) => `_${code}_`],
  ['escaped', (code) => `Play%20${linkTo(code).replaceAll('-', '%2D')}%E2%80%A6 100%`],
  ['with soft hyphens', (code) => `Code: ${code.replace(/.{7}/g, '$&\u00ad')}`],
  ['with O for 0 and I for 1', (code) => `Try ${code.replaceAll('0', 'O').replaceAll('1', 'I')} now`],
  ['with 1 for L and B for 8', (code) => `L${code.slice(1).replaceAll('L', '1').replaceAll('8', 'B')}`],
  ['after a broken one', (code) => `Not ${code.slice(0, 20)}, but ${code}`],
])('a code opens %s', (_, paste) => {
  fc.assert(
    fc.property(contents, (sent) => void expect(decodeCode(paste(encodeCode(sent)))).toEqual(sent)),
    { ...SEEDED, numRuns: 25 },
  );
});

test('a wrong, dropped, added or swapped character is caught', () => {
  const slips = fc.tuple(fc.nat(3), fc.nat(), fc.constantFrom(...'023456789ACDEFGHJKLMNPQRSTUVWXYZ'));
  fc.assert(
    fc.property(fc.nat(), slips, (seed, [kind, place, character]) => {
      const code = [...encodeCode(plain(seed)).replaceAll('-', '')];
      const at = 3 + (place % (code.length - 4));
      const edits = [[1, character], [1], [0, character], [2, code[at + 1], code[at]]];
      const typed = code.toSpliced(at, ...edits[kind]).join('');
      fc.pre(!typed.startsWith(code.join('')));
      expect(decodeCode(typed)).toBe('mistyped');
    }),
    { ...SEEDED, numRuns: 1500 },
  );
});

test('ordinary text is not taken for a code, and a damaged code is', () => {
  const texts = [
    'crane',
    'crane plumb vixen',
    'Built in 2026, at 10 sharp',
    'Lt Ian Smith',
    'lt1'.repeat(1e6),
  ];
  expect(texts.filter(mayHoldCode)).toEqual([]);
  const code = encodeCode(plain());
  expect([code, code.slice(0, 14), code.slice(6)].map(mayHoldCode)).toEqual([true, true, true]);
});

test('a code of a later kind, or with a later field, asks for an update', () => {
  const digits = readDigits(encodeCode(plain()));
  expect(decodeCode(writeDigits(digits.with(0, 9)))).toBe('newer-code');
  const longer = range(32).map((digit) => decodeCode(writeDigits([...digits, digit])));
  expect(longer.filter((read) => read === 'newer-code')).toHaveLength(28);
});

test('altered digits under a right checksum give a problem, or something that can be played', () => {
  const changes = fc.array(fc.tuple(fc.nat(), fc.integer({ min: 1, max: 7 })), {
    minLength: 1,
    maxLength: 2,
  });
  const seen = { challenge: 0, game: 0, list: 0, mistyped: 0, 'newer-code': 0 };
  fc.assert(
    fc.property(contents, changes, (sent, edits) => {
      const digits = readDigits(encodeCode(sent));
      for (const [place, bits] of edits) digits[8 + (place % (digits.length - 8))] ^= bits;
      const read = decodeCode(writeDigits(digits));
      seen[read.type ?? read]++;
      if (typeof read === 'string') return;
      expect(decodeCode(encodeCode(read))).toEqual(read);
      if (read.type === 'game') expect(problemWith(read.spec)).toBeNull();
      if (read.type === 'list') {
        const alphabet = alphabetOf(read.list);
        for (const { word } of read.list.entries)
          expect(toKey(alphabet, word)).toMatch(new RegExp(`^[${alphabet.letters}]{4,8}$`));
      }
      if (read.type === 'challenge') {
        const { spec, words, answers, opening = [] } = read.challenge;
        expect([problemWith(spec), takesAnswers(spec, answers)]).toEqual([null, true]);
        for (const key of [...answers, ...opening])
          expect([key.length, isWrittenIn(alphabetOf(words), key)]).toEqual([words.length, true]);
      }
    }),
    { ...SEEDED, numRuns: 4000 },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(150);
  expect(seen.challenge + seen.game + seen.list).toBeGreaterThan(1400);
});

test.each([
  ['too few answers', { game: 'duo', spec: specOf(PRESETS.duo) }],
  ['a head start in a game without one', { opening: ['plumb'] }],
  [
    'no dictionary to survive',
    { game: 'reverse', spec: specOf(PRESETS.reverse), words: { script: { letters: 'acenr' }, length: 5 } },
  ],
  ['letters that are not letters', { words: { script: { letters: 'acenr<' }, length: 5 } }],
  ['the first release’s words in French', { release: 1, words: wordsIn('fr', 5) }],
])('a challenge with %s is refused', (_, change) => {
  const challenge = { ...plain().challenge, ...change };
  expect(decodeCode(encodeCode({ type: 'challenge', challenge }))).toBe('mistyped');
});

test('the codes of release 1.0 open, and can be passed on', () => {
  const { codes } = JSON.parse(readFileSync('e2e/profiles/release-1/shown.json', 'utf8'));
  expect(codes).toHaveLength(32);
  for (const { code, language, game, seed, answers, rules, modifiers } of codes) {
    const spec = { ...PRESETS[game], rules, modifiers };
    const read = decodeCode(code);
    expect(read.challenge).toEqual({ game, spec, words: wordsIn(language, 5), seed, answers, release: 1 });
    expect(decodeCode(encodeCode(read))).toEqual(read);
  }
});

test('a list fits in a code while its link fits in a message', () => {
  const words = fc.sample(keysIn({ language: 'en' }, 7, 300), { seed: 1, numRuns: 1 })[0];
  const listOf = (count, clue) => ({
    name: 'Week 3',
    script: { language: 'en' },
    shuffled: false,
    entries: words.slice(0, count).map((word, at) => ({ word, clue: clue?.(at) })),
  });
  const clue = (at) => `It comes before ${words[100 + at]} and after ${words[200 + at]}`;
  expect([listOf(100), listOf(20, clue), listOf(300), listOf(60, clue)].map(fitsInCode)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

describe('the challenge of a round', () => {
  const roundOf = (game, answers, rest = {}) => ({
    game,
    spec: specOf(PRESETS[game]),
    words: wordsIn('pt', 5),
    deal: { seed: 7, answers, terms: termsOf(PRESETS[game], 5) },
    moves: [{ type: 'guess', word: 'serão', at: 0, hides: 'órgão' }],
    ...rest,
  });

  test('keeps all the chosen words of a run, as keys', () => {
    const round = roundOf('endless', ['ações', 'mundo', 'poder', 'sábio']);
    expect(challengeOf(round).answers).toEqual(['acoes', 'mundo', 'poder', 'sabio']);
  });

  test('keeps a chosen evasive word, and otherwise names none', () => {
    expect(challengeOf(roundOf('evasive', ['mundo'])).answers).toEqual(['mundo']);
    expect(challengeOf(roundOf('evasive', [])).answers).toEqual([]);
  });

  test('names the last answer of an evasive round over a list, and not the list', () => {
    const words = { ...wordsIn('pt', 5), list: { id: 'a', name: 'Aula' } };
    const challenge = challengeOf(roundOf('evasive', [], { words }));
    expect([challenge.answers, challenge.words]).toEqual([['orgao'], wordsIn('pt', 5)]);
  });

  test('carries the name of an own game, and its head start', () => {
    const round = roundOf('rescue', ['mundo', 'poder', 'leite', 'optar'], { game: 'own-1', name: 'Meu' });
    round.deal.opening = ['ações'];
    expect(challengeOf(round)).toMatchObject({ game: null, name: 'Meu', opening: ['acoes'] });
  });
});
