import * as v from 'valibot';
import { expect, test } from 'vitest';
import { recordedFile, recordedRounds } from '../../../build/driver/old-profiles';
import { lexicons } from '../../../build/words/lexicons';
import { restore, sceneOf } from '../../round/round';
import { reopened, wasGivenUp } from '../../round/stored';
import { finishedRound, savedSession } from '../format';
import { senselessField } from '../sense';
import { migrateRound, migrateSession } from './migrate';
import { sessionFile } from './schemas';

const shown = JSON.parse(recordedFile('shown.json'));
const old = recordedRounds();
const rounds = old.map(migrateRound);
const oldSession = v.parse(sessionFile, JSON.parse(recordedFile('saves/session.json')));

test('every recorded round becomes a sound round of format 2', () => {
  expect(rounds).toHaveLength(127);
  expect(v.parse(v.array(finishedRound), rounds)).toEqual(rounds);
  expect(rounds.filter(senselessField)).toEqual([]);
});

test('results stay as they were stored, and words are spelled as they were shown', () => {
  for (const [index, { id, result }] of rounds.entries()) {
    const { answers, ...stored } = result;
    expect(stored).toEqual(old[index].result);
    expect(answers).toEqual(expect.arrayContaining(shown.rounds[id].answers));
  }
  const words = rounds.flatMap(({ moves }) => moves.map(({ word }) => word));
  expect(words).toEqual(expect.arrayContaining(['ações', 'serão', 'moção']));
});

test('replayed, each round ends as it did and scores what it did', () => {
  for (const round of rounds) {
    const restored = restore(reopened(round), lexicons(round.words.script.language));
    expect(restored.play.outcome ?? 'timeout', round.id).toBe(round.result.outcome);
    expect(sceneOf(restored).score?.points, round.id).toBe(round.result.score);
  }
});

test('a loss with rows to spare was a giving up', () => {
  const losses = rounds.filter(({ result }) => result.outcome === 'lost');
  const withRowsToSpare = losses.filter(({ result, deal }) => result.guesses !== deal.terms.rows);
  expect(rounds.filter(wasGivenUp)).toEqual(withRowsToSpare);
  expect(withRowsToSpare.length).toBeGreaterThan(0);
  expect(withRowsToSpare.length).toBeLessThan(losses.length);
});

test.each([
  ['practice', ['crane'], { answers: [], hides: ['plumb'] }],
  ['custom', ['crane'], { answers: ['plumb'], hides: [undefined] }],
  ['daily', [], { answers: ['plumb'], hides: [] }],
])('an Evasive %s round after %j keeps the word that it came to', (kind, guesses, expected) => {
  const [sample] = old.filter(({ setup }) => setup.game === 'evasive');
  const { deal, moves, result } = migrateRound({
    ...sample,
    setup: { ...sample.setup, kind, answers: ['plumb'] },
    moves: guesses.map((word) => ({ word, at: 0 })),
    result: { ...sample.result, outcome: 'lost', won: false },
  });
  const hides = moves.filter(({ type }) => type === 'guess').map((guess) => guess.hides);
  expect([{ answers: deal.answers, hides }, result.answers]).toEqual([expected, ['plumb']]);
});

test('the session keeps its settings, its rounds, and where each game was left', () => {
  const session = migrateSession(oldSession);
  expect(v.parse(savedSession, session)).toEqual(session);
  expect(session.settings).toMatchObject({ ...oldSession.session.settings, locale: 'en', length: 5 });
  expect(session.current).toMatchObject({
    game: 'liar',
    streak: 1,
    elapsed: 50_500,
    draft: 'br',
    suspects: [5, 13],
  });
  expect(session.current.moves[2]).toEqual({ type: 'hint', board: 0, slot: 2, at: 20_812 });
  expect(session.parked.map(({ game }) => game)).toEqual(['quad', 'reverse', 'evasive', 'endless', 'duo']);
  expect(session.left['en-5/quad']).toBe(session.parked[0].id);
  expect(session.unfiled).toEqual([rounds.find(({ id }) => id === oldSession.unfiled[0].setup.id)]);
});

test('QWERTY, which was the default, becomes the layout of whichever language is played', () => {
  const settings = { ...oldSession.session.settings, layout: 'qwerty', language: null };
  const session = migrateSession({ ...oldSession, session: { ...oldSession.session, settings } });
  expect(session.settings).toMatchObject({ layout: 'language', locale: null });
});

test('each game keeps as many rows as its statistics had bars for', () => {
  for (const { game, deal } of rounds) {
    const bars = shown.statistics[`en/${game}/practice`].distribution.filter(({ value }) => value !== null);
    expect(deal.terms.rows, game).toBe(bars.at(-1).orMore ? undefined : bars.at(-1).value);
  }
});
