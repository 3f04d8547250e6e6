/** What must hold for every game, with every rule and modifier that it permits, in every language. */
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { challengeOf } from '../challenge';
import { savedSession } from '../formats';
import { STRINGS } from '../i18n';
import { LANGUAGES } from '../ids';
import { range } from '../lists';
import { hash, pick, random } from '../random';
import { reopened, restore, toSaved, unplayed, withMove } from '../round/round';
import { toSavedSession } from '../session/session';
import { lexicons, play, Table, WITH_AIDS } from '../testing/harness';
import { messageFor, speechFor } from '../view/phrases';
import { shareText } from '../view/share';
import { roundViewOf } from '../view/view';
import { everyVariant, GAMES } from '.';

const cases = LANGUAGES.flatMap((language) => everyVariant().map((variant) => ({ language, ...variant })));

describe.each(cases)('$game $rules $modifiers in $language', ({ game, ...options }) => {
  const lexicon = lexicons(options.language);
  const seed = hash(0, JSON.stringify([game, options]));
  const order = lexicon.shuffledAnswers(seed);
  const answers = order.slice(0, GAMES[game].answerCount).join(' ');
  const start = () => play(game, answers, { ...options, seed }, WITH_AIDS);
  const withoutRefusal = (view) => ({
    ...view,
    refusal: null,
    pools: view.pools.map(({ count, change }) => [count, change]),
  });

  /** Legal guesses that are sometimes right, with time, hints and flags between them. */
  function* moves(table: Table) {
    const next = random(seed, 'moves');
    for (let turn = 0; !table.view.result; turn++) {
      expect(turn).toBeLessThan(200);
      const { play: state } = table.session.round;
      const offset = Math.floor(next() * order.length);
      const anyLegal = [...order.slice(offset), ...order].find((word) => !state.refuse?.(word));
      const isOnTarget = next() < 0.15 || (turn > 8 && !table.view.clock);
      yield table.guess(isOnTarget ? pick(state.sought ?? state.answers, next) : anyLegal);
      yield table.wait(Math.floor(next() * 25)).do({ type: 'hint' }, { type: 'suspect', row: -1, slot: 0 });
    }
  }

  test('replay equals live play at every move, and the round ends with one result', () => {
    const table = start();
    for (const { session, view } of moves(table)) {
      const saved = v.parse(savedSession, JSON.parse(JSON.stringify(toSavedSession(session))));
      expect(withoutRefusal(roundViewOf(restore(saved.current, lexicon), session.settings, false))).toEqual(
        withoutRefusal(view),
      );
    }
    const { record } = table.view.result;
    table.now += 1e6;
    table
      .guess(order[0])
      .do({ type: 'give-up' }, { type: 'settings', change: { modifiers: ['abjad'] } })
      .wait(500)
      .restart();
    expect(table.view.result.record).toEqual(record);
    expect(table.do({ type: 'open', round: null }).session.parked).toEqual([]);
    expect(table.do({ type: 'open', round: reopened(record) }).view.result.record).toEqual(record);
  });

  test('a challenge gives a friend the same marks, and the share text gives away no letter', () => {
    const table = start();
    Array.from(moves(table));
    const { result } = table.view;
    const friend = result.record.moves.reduce(
      (round, move) => withMove(round, move, 0),
      restore(unplayed({ ...result.record.setup, ...challengeOf(result.record.setup) }), lexicon),
    );
    expect(friend.play.show(0, 'lost').boards).toEqual(table.session.round.play.show(0, 'lost').boards);
    const text = shareText(table.view, result, false, STRINGS[options.language]);
    expect(text.split('\n\n').slice(1).join('')).toMatch(/^[🟩🟨🟥⬛⬜🔳🟪\s]+$/u);
    expect(text).not.toMatch(/undefined|NaN/);
  });

  test('one large time step equals many small ones', () => {
    for (const seconds of [60, 200]) {
      const large = start().guess(order[20]).wait(seconds);
      const small = start()
        .guess(order[20])
        .do(...range(40).map(() => ({ type: 'tick' as const, ms: seconds * 25 })));
      expect(toSaved(small.session.round)).toEqual(toSaved(large.session.round));
    }
  });

  test('rounds with other hidden facts and the same marks give the same view, cues and speech', () => {
    const guess = order[20];
    const t = STRINGS[options.language];
    const seen = (table) => [
      table.view,
      table.cues,
      table.cues.map((cue) => speechFor(cue, table.view, t) ?? messageFor(cue, t)),
    ];
    const marksOf = (table) => table.view.boards.map((_, board) => table.marks(0, board)).join();
    // Scramble's keys follow the seed, so there the answer alone differs.
    const twin = (word, index) =>
      play(
        game,
        [word, ...order.slice(1, GAMES[game].boards)].join(' '),
        { ...options, seed: options.modifiers.includes('scramble') ? seed : index },
        WITH_AIDS,
      );
    const firstWithMarks = new Map();
    let pairs = 0;
    for (let index = 30; pairs < 4; index++) {
      const table = twin(order[index], index).guess(guess);
      const other = firstWithMarks.get(marksOf(table));
      if (table.view.result) continue;
      if (other) {
        expect(JSON.stringify([seen(table), seen(table.wait(20))])).toBe(other);
        pairs++;
      } else firstWithMarks.set(marksOf(table), JSON.stringify([seen(table), seen(table.wait(20))]));
    }
  });
});
