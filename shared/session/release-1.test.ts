/** What release 1.0 stored and showed, held against today's rules and lists. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../basics/collections';
import { dailyDeal } from '../round/daily';
import { restore } from '../round/round';
import { reopened } from '../round/stored';
import { Play } from '../rules/play';
import { FIRST_PRESETS, PRESETS } from '../rules/presets';
import { specOf } from '../rules/spec';
import { answersDealt, termsOf } from '../rules/terms';
import { lexicons, Table } from '../testing/harness';
import { roundViewOf } from '../view/round-view';
import { Lexicon } from '../words/lexicon';
import { decodeCode } from '../records/codes';
import { migrateRound, migrateSession } from '../records/format-1/migrate';
import { DEFAULT_SETTINGS } from '../records/saved';

const read = (name) => JSON.parse(readFileSync(`e2e/profiles/release-1/${name}`, 'utf8'));
const shown = read('shown.json');
const { current, parked } = migrateSession(read('saves/session.json'));
const rounds = [
  ...read('export.json').rounds.map((round) => reopened(migrateRound(round))),
  current,
  ...parked,
];

const initial = (mark) => mark?.[0].toUpperCase() ?? '.';
const rowsOf = ({ boards }) =>
  boards.map(({ rows }) =>
    rows
      .filter(({ kind }) => kind === 'guess' || kind === 'forced')
      .map(({ tiles }) =>
        [(tile) => tile.letter, (tile) => initial(tile.mark), (tile) => initial(tile.lie)]
          .map((part) => tiles.map(part).join(''))
          .join(' '),
      ),
  );

/** Today's lists, and lists from which nearly every word has gone. */
const LISTS = {
  'today’s lists': (language) => lexicons(language),
  'gutted lists': (language) => {
    const { alphabet, firstSchedule, spellings } = lexicons(language);
    return new Lexicon({ id: language, alphabet, length: 5, firstSchedule, answers: spellings.slice(0, 40) });
  },
};

test.each(Object.keys(LISTS))(
  'every stored round shows the boards, lies and scores that it did, with %s',
  (lists) => {
    expect(rounds.map(({ id }) => id).sort()).toEqual(Object.keys(shown.rounds).sort());
    for (const saved of rounds) {
      const round = restore(saved, LISTS[lists](saved.words.script.language));
      const view = roundViewOf(round, DEFAULT_SETTINGS);
      const { result } = view;
      // How narrow the pool got was not stored, and is counted in today's words.
      expect({ ...shown.rounds[saved.id], narrowest: null }, `${saved.game} ${saved.id}`).toEqual({
        boards: rowsOf(view),
        outcome: result?.outcome ?? null,
        won: result?.won ?? null,
        score: result?.score ?? null,
        sheet: result?.sheet?.lines.map(({ item, detail, value }) => [item, detail, value + 0]) ?? null,
        answers: result?.answers.map(({ spelling }) => spelling) ?? null,
        narrowest: null,
        draft: round.draft.text.trimEnd(),
        seconds: view.clock?.seconds ?? null,
        hintsReady: view.figures.hintsReady ?? null,
      });
    }
  },
);

test('every code opens the same round, with the same lies', async () => {
  for (const { code, guesses, boards, game, language } of shown.codes) {
    const table = await new Table().go({
      type: 'round',
      request: { kind: 'challenge', challenge: decodeCode(code).challenge },
    });
    const { round, settings } = table.session;
    const play = guesses.reduce((before, key) => before.guess(key), round.play);
    const withoutAccents = (rows) => JSON.stringify(rows).normalize('NFD').replace(/\p{M}/gu, '');
    expect([round.game, round.words.script]).toEqual([game, { language }]);
    expect(withoutAccents(rowsOf(roundViewOf({ ...round, play }, settings)))).toBe(withoutAccents(boards));
  }
});

test.each(['en', 'pt'].flatMap((language) => FIRST_PRESETS.map((game) => [language, game])))(
  'dailies 1 to 396 keep their words and marks: %s %s',
  (language, game) => {
    const [lexicon, spec] = [lexicons(language), specOf(PRESETS[game])];
    const deals = range(396).map((day) => ({
      ...dailyDeal(lexicon, game, answersDealt(spec), day + 1),
      terms: termsOf(spec, 5),
    }));
    const digest = (lines) => createHash('sha256').update(lines.join('\n')).digest('hex');
    const marksOf = (deal) =>
      (language === 'en' ? ['slate', 'corny'] : ['serao', 'mundo'])
        .reduce(
          (play, key) => (play.outcome ? play : play.guess(key)),
          Play.start({ spec, deal, streak: 0 }, lexicon),
        )
        .show()
        .boards.map(({ rows }) => rows.map(({ marks }) => marks.map(initial).join('')).join(' '))
        .join();
    expect(digest(deals.map(({ answers }) => answers.map((word) => lexicon.read(word).key).join()))).toBe(
      shown.dailies[`${language}/${game}`],
    );
    expect(digest(deals.map(marksOf))).toBe(shown.dailyMarks[`${language}/${game}`]);
  },
);
