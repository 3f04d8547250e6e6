/** The one type that the preload, main's handlers and the renderer are all checked against. */
import type { Balance } from '../records/balance';
import type { Transfer } from '../records/export-file';
import type { HistoryQueries } from '../records/history';
import type { Race } from '../records/race';
import type { SavedSession } from '../records/saved';
import type { StorageNews } from '../records/storage-news';
import type { Training, UnscoredQuery } from '../records/training';
import type { FinishedRound } from '../round/stored';
import type { Language } from '../words/languages';
import type { ListFile } from '../words/lists/parser';
import type { OwnList, ShippedFiles } from '../words/words';
import type { LaunchRequest } from './launch';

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
  'services',
  'zoom',
  'front',
  'window',
  'help',
] as const;
export type MenuRole = (typeof MENU_ROLES)[number];

export interface MenuNode {
  id?: string;
  type?: 'normal' | 'checkbox' | 'radio' | 'separator';
  role?: MenuRole;
  label?: string;
  accelerator?: string;
  enabled?: boolean;
  /** A hidden item is there for its accelerator. */
  visible?: boolean;
  checked?: boolean;
  submenu?: MenuNode[];
}

export interface Boot {
  session: SavedSession | null;
  lists: OwnList[];
  races: Race[];
  /** The word files that the first screen is likely to need, by `wordsId`, which saves asking for them. */
  wordFiles: Partial<Record<string, ShippedFiles>>;
  /** What happened before the page was listening. */
  notices: Notice[];
  /** English, where the system's language has no words here. */
  systemLanguage: Language;
  isMac: boolean;
  /** Whether this build knows where new versions are published. */
  hasReleases: boolean;
}

/** Calls from the renderer. Each takes at most one argument, which main validates. */
export interface Requests extends HistoryQueries {
  boot(): Boot;
  /** Each of these six answers whether what it was given is now on disk. Giving it again does no harm. */
  save(session: SavedSession): boolean;
  file(round: FinishedRound): boolean;
  saveLists(lists: OwnList[]): boolean;
  saveRaces(races: Race[]): boolean;
  keepBalance(balance: Balance): boolean;
  removeBalance(balance: Balance): boolean;
  training(): Training | null;
  saveTraining(training: Training): boolean;
  unscored(query: UnscoredQuery): FinishedRound[];
  wordFiles(words: { language: Language; length: number }): ShippedFiles;
  showMenu(menu: MenuNode[]): void;
  /** Opens the menu bar's menus at a point of the page. */
  popUpMenu(at: { x: number; y: number }): void;
  exportHistory(): Transfer;
  importHistory(): Transfer;
  /** Null if the player picks no file. */
  openList(): ListFile | null;
  exportList(list: OwnList): Transfer;
  copyText(text: string): void;
  /** Opens a word's dictionary page in the browser. */
  lookUp(query: { language: Language; word: string }): void;
  /** Opens the page of releases in the browser. */
  openReleases(): void;
  about(): void;
  /** Repeats a complaint about the command line where the command was typed. */
  complain(text: string): void;
}

export type Notice =
  | { type: 'command'; id: string }
  | { type: 'launch'; request: LaunchRequest }
  | { type: 'storage'; news: StorageNews }
  /** The history has changed from outside: an import, an opening balance or another program. */
  | { type: 'history' }
  /** What came of a file that was dropped on the window. */
  | { type: 'transfer'; outcome: Transfer }
  /** The window now fills the screen, and its menu bar is hidden. */
  | { type: 'full-screen' }
  /** The window lost focus or the computer is going to sleep. */
  | { type: 'away' };

export const REQUEST_CHANNEL = 'request';
export const NOTICE_CHANNEL = 'notice';
/** It carries the path of a file that the player dropped. The page itself can never name one. */
export const DROP_CHANNEL = 'drop';

export interface Bridge {
  request<Name extends keyof Requests>(
    name: Name,
    ...payload: Parameters<Requests[Name]>
  ): Promise<ReturnType<Requests[Name]>>;
  /** Hands main a `File` that was dropped on the window. */
  drop(file: object): void;
  boot(): Promise<Boot>;
  /** The listener first hears those that have come since the boot. */
  onNotice(listener: (notice: Notice) => void): void;
}
