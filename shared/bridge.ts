/** The one type that the preload, main's handlers and the renderer are all checked against. */
import type { FinishedRound, SavedSession } from './formats';
import type { Statistics } from './history/statistics';
import type { ImportProblem } from './history/transfer';
import type { GameId, Language, Mode } from './ids';
import type { LaunchRequest } from './launch';
import type { Past } from './session/deal';

export const MENU_ROLES = [
  'quit',
  'close',
  'minimize',
  'hide',
  'hideOthers',
  'unhide',
  'undo',
  'redo',
  'cut',
  'copy',
  'paste',
  'selectAll',
  'zoomIn',
  'zoomOut',
  'resetZoom',
  'togglefullscreen',
] as const;
export type MenuRole = (typeof MENU_ROLES)[number];

export interface MenuNode {
  id?: string;
  type?: 'normal' | 'checkbox' | 'radio' | 'separator';
  role?: MenuRole;
  label?: string;
  accelerator?: string;
  enabled?: boolean;
  checked?: boolean;
  submenu?: MenuNode[];
}

/** What the player is told about their files. `saved` takes back an earlier `cannot-save`. */
export type StorageNews = 'recovered' | 'damaged' | 'newer' | 'cannot-save' | 'saved';

export interface Boot {
  session: SavedSession | null;
  /** What happened before the page was listening. */
  notices: Notice[];
  systemLanguage: Language;
  isMac: boolean;
}

export interface Shelf {
  language: Language;
  game: GameId;
  mode: Mode;
}

export type Overview = Record<GameId, { won: boolean | null; streak: number }>;

export const ROUNDS_PER_PAGE = 30;

export type Transfer =
  | { code: 'cancelled' }
  | { code: 'exported'; rounds: number }
  | { code: 'imported'; added: number; known: number }
  | { code: 'unwritable' }
  | ImportProblem;

/** Calls from the renderer. Each takes at most one argument, which main validates. */
export interface Requests {
  boot(): Boot;
  save(session: SavedSession): void;
  showMenu(menu: MenuNode[]): void;
  past(query: Shelf & { day: number }): Past;
  overview(query: { language: Language; mode: Mode; today: number }): Overview;
  statistics(query: Shelf & { today: number }): Statistics;
  /** The latest first. */
  rounds(query: Shelf & { page: number }): FinishedRound[];
  exportHistory(): Transfer;
  importHistory(): Transfer;
  copyText(text: string): void;
  /** Opens a word's dictionary page in the browser. */
  lookUp(query: { language: Language; word: string }): void;
  about(): void;
  /** Repeats a complaint about the command line where the command was typed. */
  complain(text: string): void;
}

export type Notice =
  | { type: 'command'; id: string }
  | { type: 'launch'; request: LaunchRequest }
  | { type: 'storage'; news: StorageNews }
  /** The window lost focus or the computer is going to sleep. */
  | { type: 'away' };

export const REQUEST_CHANNEL = 'request';
export const NOTICE_CHANNEL = 'notice';

export interface Bridge {
  request<Name extends keyof Requests>(
    name: Name,
    ...payload: Parameters<Requests[Name]>
  ): Promise<ReturnType<Requests[Name]>>;
  onNotice(listener: (notice: Notice) => void): void;
}
