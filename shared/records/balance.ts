/** An opening balance: a player's results from another game, which one game's dailies carry on from. */
import { sum } from '../basics/collections';
import { hasFixedParts, PRESET_IDS, PRESETS, type GameId } from '../rules/presets';
import { termsOf } from '../rules/terms';

export interface BalanceFigures {
  played: number;
  /** Wins by guesses, from the fewest that can win. */
  bars: number[];
  streak: number;
  longest: number;
}

export interface Balance extends BalanceFigures {
  game: GameId;
  /** As `wordsId` gives it. */
  words: string;
  /** The day it was brought in. Its streak waits until the end of the next. */
  day: number;
  /** The first daily that adds to it: that day's, or the next if that one was already finished. */
  from: number;
}

export const MOST_BROUGHT = 100_000;

/** The games that other games' results can stand for. */
export const BALANCE_GAMES = PRESET_IDS.filter((id) => {
  const { goal, marks, clock } = PRESETS[id];
  return hasFixedParts(id) && goal === 'find' && marks === 'honest' && clock === 'none';
});

export function barCount(game: (typeof BALANCE_GAMES)[number], length: number): number {
  return (termsOf(PRESETS[game], length).rows ?? 0) - PRESETS[game].boards + 1;
}

export type FiguresProblem =
  | { code: 'nothing-played' }
  | { code: 'wins-over-played'; wins: number; played: number }
  | { code: 'longest-over-wins'; longest: number; wins: number }
  | { code: 'streak-over-longest'; streak: number; longest: number };

export function problemsWith({ played, bars, streak, longest }: BalanceFigures): FiguresProblem[] {
  const wins = sum(bars);
  const problems: (FiguresProblem | false)[] = [
    played === 0 && wins === 0 && { code: 'nothing-played' },
    wins > played && { code: 'wins-over-played', wins, played },
    longest > wins && { code: 'longest-over-wins', longest, wins },
    streak > longest && { code: 'streak-over-longest', streak, longest },
  ];
  return problems.filter((problem) => problem !== false);
}

type Place = Pick<Balance, 'game' | 'words'>;

export function balanceFor(balances: readonly Balance[], { game, words }: Place): Balance | undefined {
  return balances.find((balance) => balance.game === game && balance.words === words);
}

export function withoutBalance(balances: readonly Balance[], place: Place): Balance[] {
  return balances.filter((balance) => balance !== balanceFor(balances, place));
}

/** A game has one balance, so of those that come only the ones for other games are taken. */
export function unknownBalances(known: readonly Balance[], incoming: readonly Balance[]): Balance[] {
  return incoming.filter(
    (balance) => balanceFor([...known, ...incoming], balance) === balance && !known.includes(balance),
  );
}
