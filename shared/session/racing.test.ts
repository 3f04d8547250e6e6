import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range, sum } from '../basics/collections';
import { rivalMoves } from '../coach/rival';
import { invitationText } from '../i18n/invitation-text';
import { decodeCode, encodeCode } from '../records/codes';
import { readDigits, writeDigits } from '../records/codes/text';
import { rivalTallies, STRENGTHS } from '../records/race';
import { Play } from '../rules/play';
import { PRESET_IDS } from '../rules/presets';
import { lexicons, play, roundOf, SEEDED, Table } from '../testing/harness';
import { STRINGS } from '../testing/strings';
import { raceCoach } from './invitations';

const invite = (table, name = 'Ana') =>
  invitationText(table.view, table.view.result, table.home.ghost, name, STRINGS.en).text;
const receive = (text, table = new Table()) => table.launch({ code: text });
const ghostRows = (table) =>
  table.home.ghost.boards[0].rows.map((tiles) => tiles.map(({ letter, mark }) => letter + mark[0]).join(''));
const sent = (details = {}) =>
  play('classic', 'slice', { kind: 'practice', ...details })
    .type('c')
    .wait(10)
    .guess('crane')
    .wait(20)
    .guess('slice');

test('an invitation is a sentence and a link that spoil nothing', () => {
  expect(invite(sent())).toMatch(
    /^Ana played Letrap Classic · Practice \(EN\): 2\/6\. Can you beat that\?\nletrap:\/\/challenge\/[A-Z\d-]{40,110}$/,
  );
  expect(invite(sent(), '')).toMatch(/^I played /);
});

describe('the ghost', () => {
  test('plays at the pace that it was played, from the friend’s first letter, and shows no letter', async () => {
    const friend = (await receive(invite(sent()))).wait(60);
    expect([friend.answers, ghostRows(friend)]).toEqual([['slice'], []]);
    expect(ghostRows(friend.type('s').wait(9))).toEqual([]);
    expect([ghostRows(friend.wait(2)), friend.home.ghost.ending]).toEqual([['paaac'], null]);
    expect([ghostRows(friend.wait(20).restart()), friend.home.ghost.ending.outcome]).toEqual([
      ['paaac', 'ccccc'],
      'won',
    ]);
  });

  test('is the same for other words with the same marks, and under Abjad tells nothing of the answer’s vowels', async () => {
    const seen = async (answer) => {
      const sender = play('classic', answer, { modifiers: ['abjad'] }).guess(`fuzzy ${answer}`);
      return (await receive(invite(sender))).type('a').wait(5).home;
    };
    expect(JSON.stringify((await seen('crane')).ghost)).toBe(JSON.stringify((await seen('audio')).ghost));
  });
});

test('a race goes there and back, and each side keeps the tally', async () => {
  const sender = sent();
  const friend = (await receive(invite(sender))).guess('stomp slick slice');
  expect([friend.home.ghost.verdict, ghostRows(friend)[0]]).toEqual(['lost', 'cpraaanaec']);
  const reply = invite(friend, 'Bo');
  expect(reply).toMatch(/^Bo raced you/);

  await sender.run('game.duo');
  for (let opened = 0; opened < 2; opened++) await receive(reply, sender);
  expect([sender.view.result.guesses, sender.home.ghost.verdict, sender.world.rounds.length]).toEqual([
    2,
    'won',
    1,
  ]);
  expect(rivalTallies(sender.home.races)).toMatchObject([
    { rival: { name: 'Bo' }, won: 1, lost: 0, tied: 0 },
  ]);
  expect(rivalTallies(friend.home.races)).toMatchObject([{ rival: { name: 'Ana' }, won: 0, lost: 1 }]);
});

test('equal guesses are decided by time, and nobody races their own invitation', async () => {
  const verdictAfter = async (seconds) =>
    (await receive(invite(sent()))).guess('stomp').wait(seconds).guess('slice').home.ghost.verdict;
  expect([await verdictAfter(29), await verdictAfter(30), await verdictAfter(31)]).toEqual([
    'won',
    'tied',
    'lost',
  ]);
  const sender = sent();
  expect((await receive(invite(sender, ''), sender)).home.races).toEqual([]);
});

describe('an invitation to a daily', () => {
  const finished = async (table = new Table()) =>
    (await table.run('game.classic')).guess(`xylyl ${table.answers[0]}`);

  test('is that daily, even a day early', async () => {
    const friend = await receive(invite(await finished(new Table().sleep(1))));
    expect(friend.view).toMatchObject({ kind: 'daily', day: friend.session.today + 1 });
    await friend.type('a').go({ type: 'check-date' });
    expect(friend.guess(friend.answers[0]).world.rounds).toMatchObject([{ kind: 'daily' }]);
  });

  test('compares at once if it is finished', async () => {
    const friend = (await new Table().run('game.classic')).do({ type: 'give-up' });
    await receive(invite(await finished()), await friend.run('home'));
    expect([friend.home.ghost.verdict, friend.world.rounds.length]).toEqual(['lost', 1]);
  });
});

test.each(PRESET_IDS)(
  '%s can be raced against the coach, and sent to a friend who sees the same boards',
  async (game) => {
    const table = await new Table().run(`game.${game}`);
    table
      .arrive(await raceCoach(table.session, 'regular', table.world))
      .guess('xylyl')
      .do({ type: 'give-up' });
    expect([table.home.ghost.guesses > 0, table.home.ghost.verdict]).toEqual([true, expect.any(String)]);
    const friend = (await receive(invite(table))).do({ type: 'give-up' });
    expect(friend.home.ghost.boards[0].rows).toEqual(
      table.view.boards[0].rows.filter(({ kind }) => kind === 'guess').map(({ tiles }) => tiles),
    );
  },
);

test('the coach’s three strengths are far apart, and the lowest plays like a beginner', () => {
  const lexicon = lexicons('en');
  const [beginner, regular, master] = STRENGTHS.map((strength) => {
    const ends = range(40).map((seed) => {
      const setup = roundOf('classic', lexicon.keys[seed * 50], { seed });
      return rivalMoves(setup, lexicon, strength).reduce(
        (before, move) => before.move(move),
        Play.start(setup, lexicon),
      );
    });
    return sum(ends.map(({ outcome, state }) => (outcome === 'won' ? state.rows.length : 7))) / ends.length;
  });
  expect(beginner).toBeGreaterThan(regular + 1);
  expect(beginner).toBeLessThan(6.3);
  expect(regular).toBeGreaterThan(master + 0.3);
});

test('an invitation whose digits are changed is refused, or opens a race that can be drawn to its end', async () => {
  const codes = [
    sent(),
    play('reverse', 'crane', { rules: ['take-backs'] })
      .guess('fuzzy')
      .do({ type: 'take-back' })
      .guess('crane'),
    play('endless', 'slice').guess('crane slice').wait(500),
  ].map((table) => readDigits(invite(table)));
  let opened = 0;
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...codes), fc.nat(), fc.nat(31), async (digits, place, digit) => {
      const code = writeDigits(digits.with(8 + (place % (digits.length - 8)), digit));
      const contents = decodeCode(code);
      if (typeof contents === 'string') return;
      expect(decodeCode(encodeCode(contents))).toEqual(contents);
      const friend = (await receive(code)).type('a').wait(100).do({ type: 'give-up' });
      expect(friend.home.ghost.verdict).not.toBeNull();
      opened++;
    }),
    SEEDED,
  );
  expect(opened).toBeGreaterThan(80);
});
