import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '../basics/collections';
import { explore } from '../coach/explore';
import { review } from '../coach/review';
import { lexicons, plainMarks, play, SEEDED, Table } from '../testing/harness';
import { readTypedRound, replayFrom } from './replays';

const en = lexicons('en');

test('a round is played on from any row, with the same lies, and nothing is recorded or parked', async () => {
  const table = play('liar', 'slice', { kind: 'practice', seed: 3 }).guess('crane').wait(5).guess('stomp');
  const shown = [table.marks(0), table.marks(1)];
  const { record } = table.guess('slice').view.result;
  await table.go({ type: 'visit', round: replayFrom(record, 1, 'again') });
  table.do({ type: 'pause', paused: false });
  expect([table.view.kind, table.view.guesses, table.marks(0), table.guess('stomp').marks(1)]).toEqual([
    'replay',
    1,
    ...shown,
  ]);
  expect(
    (await table.guess('slice').go({ type: 'visit', round: replayFrom(record, 2, 'more') })).do({
      type: 'open',
      round: null,
    }).session.parked,
  ).toEqual([]);
  expect(table.world.rounds).toEqual([record]);
});

describe('a round played elsewhere', () => {
  const read = (answers, guesses, isHardMode = false) =>
    readTypedRound({ answers, guesses, language: 'en', isHardMode }, new Table().world);

  test('gets the same review as if it had been played here, however it is typed', async () => {
    const last = (round) => [...review(round, en)].at(-1);
    const typed = await read(' Slice, CRANE ', '\uFEFF1. STOMP 🟩⬛\r\n\r\n2. crane\r\n3) slice');
    expect(typed).toMatchObject({ game: 'duo', kind: 'replay', result: { won: true, guesses: 3 } });
    expect(last(typed).steps).toEqual(
      last(play('duo', 'slice crane').guess('stomp crane slice').view.result.record).steps,
    );
    expect((await read('banana', 'orange orange')).result).toMatchObject({ won: false, guesses: 2 });
  });

  test.each([
    ['slice crane stomp', 'crane', { code: 'boards' }],
    ['zzzzz', 'crane', { code: 'answers', problem: { code: 'bad-word' } }],
    ['slice', ' 1. ', { code: 'no-guesses' }],
    ['slice', 'crane cranes', { code: 'wrong-length', guess: 2 }],
    ['slice', 'crnae', { code: 'refused', value: 'crnae', reason: { code: 'unknown' } }],
    ['slice', 'crane stomp', { code: 'refused', guess: 2, reason: { code: 'in-slot' } }],
    ['slice', 'slice crane', { code: 'too-late', guess: 2 }],
  ])('%s, with %s, is refused with the cause', async (answers, guesses, problem) => {
    expect(await read(answers, guesses, true)).toMatchObject(problem);
  });
});

describe('a closer look', () => {
  const { record } = play('duo', 'slice wound').guess('crane round slice wound').view.result;
  const { steps } = [...review(record, en)].at(-1);

  test('lists the words behind the review’s counts, and agrees with its verdict', () => {
    const { step, boards } = explore(record, en, 1, 'round');
    expect(step).toEqual(steps[1]);
    expect(
      boards.map(({ words, groups }) => [words.length, groups.find(({ isActual }) => isActual).size]),
    ).toEqual(step.boards.map(({ before, after }) => [before, after]));
  });

  test('sorts every possible answer into the group of the marks that it would give, for any word', () => {
    fc.assert(
      fc.property(fc.constantFrom(...en.keys.slice(0, 2000).filter((key) => key !== 'crane')), (key) => {
        const { step, boards } = explore(record, en, 1, key);
        boards.forEach(({ words, groups }, board) => {
          expect(sum(groups.map(({ size }) => size))).toBe(words.length);
          expect(
            groups.filter(({ marks, words: alike }) =>
              alike.some((word) => plainMarks(key, word).join() !== marks.join()),
            ),
          ).toEqual([]);
          expect(groups.filter(({ isActual }) => isActual).flatMap((group) => group.words)).toContain(
            record.deal.answers[board],
          );
        });
        expect(step.verdict.skill).toBeGreaterThanOrEqual(0);
      }),
      { ...SEEDED, numRuns: 12 },
    );
  });

  test('refuses what the round would have refused', () => {
    expect(['crane', 'zzzzz', 'cat'].map((key) => explore(record, en, 1, key).code)).toEqual([
      'repeated',
      'unknown',
      'short',
    ]);
  });
});
