import { bech32m } from '@scure/base';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { challengeLink, decodeChallenge, encodeChallenge } from './challenge';
import { everyVariant, GAMES } from './games';
import { lexicons, SEEDED } from './testing/harness';

const challenges = fc
  .tuple(
    fc.constantFrom('en', 'pt'),
    fc.constantFrom(...everyVariant()),
    fc.integer({ min: 0, max: 2 ** 32 - 1 }),
    fc.nat(12_000),
  )
  .map(([language, variant, seed, id]) => ({
    language,
    ...variant,
    seed,
    answers: lexicons(language).keys.slice(id, id + GAMES[variant.game].answerCount),
  }));

test('a code survives being pasted in any of the usual ways, and hides its words', () => {
  fc.assert(
    fc.property(challenges, (challenge) => {
      const code = encodeChallenge(challenge);
      const pastes = [
        code,
        ` ${code.toLowerCase()}\r\n`,
        code.replaceAll('-', ' '),
        code.replaceAll('-', '–'),
        `Beat this: ${challengeLink(challenge)} :)`,
      ];
      for (const text of pastes) expect(decodeChallenge(text, lexicons)).toEqual(challenge);
      for (const word of challenge.answers)
        expect(code.replaceAll('-', '').toLowerCase()).not.toContain(word);
    }),
    SEEDED,
  );
});

test('a wrong, dropped, added or swapped character is caught', () => {
  const slip = fc.tuple(
    fc.constantFrom('wrong', 'dropped', 'added', 'swapped'),
    fc.nat(),
    fc.constantFrom(...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'),
  );
  fc.assert(
    fc.property(challenges, slip, (challenge, [kind, place, character]) => {
      const code = [...encodeChallenge(challenge).replaceAll('-', '')];
      const at = place % (code.length - 1);
      const edits = {
        wrong: [1, character],
        dropped: [1],
        added: [0, character],
        swapped: [2, code[at + 1], code[at]],
      };
      const typed = code.toSpliced(at, ...edits[kind]).join('');
      fc.pre(typed !== code.join(''));
      expect(decodeChallenge(typed, lexicons)).toBe('mistyped');
    }),
    { ...SEEDED, numRuns: 1500 },
  );
});

test('any text, and any digits with a right checksum, give a problem or a round that starts', () => {
  const forged = fc
    .array(fc.nat(31), { maxLength: 60 })
    .map((digits) => bech32m.encode('lt', [0, ...digits], false));
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), forged), (text) => {
      const read = decodeChallenge(text, lexicons);
      if (typeof read === 'string') expect(['no-code', 'mistyped', 'newer-code']).toContain(read);
      else expect(GAMES[read.game].start({ ...read, streak: 0 }, lexicons(read.language)).outcome).toBeNull();
    }),
    { ...SEEDED, numRuns: 5000 },
  );
  expect(decodeChallenge('lt1'.repeat(1e6), lexicons)).toBe('no-code');
});

test('released codes keep their meaning', () => {
  expect(decodeChallenge('LT1Q2-LPQQQ-QTQLH-JCRHT-TNZM6-0', lexicons)).toEqual({
    language: 'pt',
    game: 'liar',
    seed: 2026,
    answers: ['acoes'],
    rules: [],
    modifiers: ['abjad'],
  });
});
