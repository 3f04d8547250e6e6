/** What is kept for a player besides their history: settings, unfinished rounds and games of their own. */
import type { FinishedRound, SavedRound } from '../round/stored';
import type { GameId } from '../rules/presets';
import type { ModifierId, RuleId, Spec } from '../rules/spec';
import type { LayoutId } from '../words/keyboards';
import type { Language } from '../words/languages';

/** The languages that the interface speaks. */
export const LOCALES = ['pt', 'en', 'es', 'fr', 'it', 'de'] as const;
export type Locale = (typeof LOCALES)[number];

export const THEMES = ['system', 'light', 'dark'] as const;

/** In characters, for the names of players, games and lists. */
export const LONGEST_NAME = 40;

/** Words as a player picks them. A list is named by its id. */
export type WordsChoice = { language: Language; length: number } | { list: string };

interface OwnGame {
  id: GameId;
  name: string;
  spec: Spec;
  words: WordsChoice;
}

/** One of the dailies that make up a player's day. */
export interface DayGame {
  game: GameId;
  language: Language;
  length: number;
}

export interface Aids {
  count: boolean;
  pool: boolean;
}

export interface Settings {
  /** The words that the player chose. The language is null until the first launch has asked. */
  language: Language | null;
  length: number;
  /** A list of their own, which takes the place of those two. */
  list: string | null;
  /** The interface's language. Null is the system's. Unless fixed, it follows each choice of words. */
  locale: Locale | null;
  isLocaleFixed: boolean;
  game: GameId;
  mode: 'daily' | 'practice';
  /** Only the games where the player has left the defaults. The same goes for `aids`. */
  rules: Partial<Record<GameId, RuleId[]>>;
  aids: Partial<Record<GameId, Aids>>;
  modifiers: ModifierId[];
  /** The games whose rules have been shown. */
  learned: GameId[];
  ownGames: OwnGame[];
  /** What invitations call the player. It may be empty. */
  playerName: string;
  /** Null until the player has picked their own. */
  lineup: DayGame[] | null;
  /** With several boards: known letters show in the row being typed, solved boards hide, and many are digests. */
  ghosts: boolean;
  hideSolved: boolean;
  digests: boolean;
  theme: (typeof THEMES)[number];
  contrast: boolean;
  sound: boolean;
  volume: number;
  layout: LayoutId;
}

export const DEFAULT_SETTINGS: Settings = {
  language: null,
  length: 5,
  list: null,
  locale: null,
  isLocaleFixed: false,
  game: 'classic',
  mode: 'daily',
  rules: {},
  aids: {},
  modifiers: [],
  learned: [],
  ownGames: [],
  playerName: '',
  lineup: null,
  ghosts: true,
  hideSolved: false,
  digests: true,
  theme: 'system',
  contrast: false,
  sound: true,
  volume: 75,
  layout: 'language',
};

export interface SavedSession {
  settings: Settings;
  /** The round on screen, or null for the home screen. */
  current: SavedRound | null;
  parked: SavedRound[];
  /** For each game with each choice of words, as `en-5/classic`, the id of the round that was left last. */
  left: Record<string, string>;
  /** Finished rounds that the history has not acknowledged yet. */
  unfiled: FinishedRound[];
}
