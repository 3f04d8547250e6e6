import { expect, test } from 'vitest';
import { TWIST_IDS } from '../../shared/rules/twists';
import { lexicons } from '../words/lexicons';
import { readRequest } from './options';
import { simulateTwists, together } from './twists';

test('the twists share the rounds, and the coach wins nine in ten of them', { timeout: 120_000 }, () => {
  const { cell } = readRequest(['--game', 'twist', '--games', '80'], '.');
  const tallies = simulateTwists(lexicons('pt'), cell, () => undefined);
  expect([...tallies.keys()]).toEqual(TWIST_IDS);
  const { games, endings } = together([...tallies.values()]);
  expect(games).toBe(80);
  expect(endings.won).toBeGreaterThanOrEqual(72);
});
