/** The gate between the renderer and main: it checks who is asking, and what they sent. */
import { ipcMain } from 'electron';
import * as v from 'valibot';
import { keysOf } from '../shared/basics/collections';
import { MENU_ROLES, REQUEST_CHANNEL, type MenuNode, type Requests } from '../shared/desktop/bridge';
import {
  balance,
  count,
  finishedRound,
  gameId,
  id,
  language,
  length,
  ownList,
  parts,
  race,
  savedSession,
  training,
} from '../shared/records/format';
import { senselessField } from '../shared/records/sense';
import { MODES } from '../shared/round/stored';
import { isOwnPage } from './security';

type Payload<Name extends keyof Requests> = Parameters<Requests[Name]>[0];

export type Handlers = {
  [Name in keyof Requests]: (
    payload: Payload<Name>,
  ) => ReturnType<Requests[Name]> | Promise<ReturnType<Requests[Name]>>;
};

const shortText = v.pipe(v.string(), v.maxLength(200));
const longText = v.pipe(v.string(), v.maxLength(100_000));
const coordinate = v.pipe(v.number(), v.minValue(-1e5), v.maxValue(1e5));
const tally = { game: gameId, words: v.pipe(shortText, v.regex(/^[a-z0-9-]+$/)), mode: v.picklist(MODES) };
const tallyOnDay = { ...tally, day: count, begun: v.array(count) };

const menuNode: v.GenericSchema<MenuNode> = v.object({
  id: v.optional(shortText),
  type: v.optional(v.picklist(['normal', 'checkbox', 'radio', 'separator'])),
  role: v.optional(v.picklist(MENU_ROLES)),
  label: v.optional(shortText),
  accelerator: v.optional(shortText),
  enabled: v.optional(v.boolean()),
  visible: v.optional(v.boolean()),
  checked: v.optional(v.boolean()),
  submenu: v.optional(v.array(v.lazy(() => menuNode))),
});

const PAYLOADS: { [Name in keyof Requests]: v.GenericSchema<unknown, Payload<Name>> } = {
  boot: v.undefined(),
  save: savedSession,
  file: v.pipe(
    finishedRound,
    v.check(
      (round) => senselessField(round) === null,
      ({ input }) => `The round's ${senselessField(input)} makes no sense`,
    ),
  ),
  saveLists: v.array(ownList),
  saveRaces: v.array(race),
  keepBalance: balance,
  removeBalance: balance,
  training: v.undefined(),
  saveTraining: training,
  unscored: v.object({ words: tally.words, scored: v.array(id), most: count }),
  wordFiles: v.object({ language, length }),
  showMenu: v.array(menuNode),
  popUpMenu: v.object({ x: coordinate, y: coordinate }),
  standings: v.array(v.object(tallyOnDay)),
  answersMet: v.object(tally),
  finished: v.array(v.object({ ...tally, id: v.optional(id), seed: v.optional(count), day: count })),
  statistics: v.object({ ...tallyOnDay, parts: v.object(parts), length }),
  dailiesOn: count,
  news: v.object({ ...tallyOnDay, id }),
  milestones: v.undefined(),
  overview: count,
  rounds: v.object({ ...tally, page: count }),
  openList: v.undefined(),
  exportList: ownList,
  exportHistory: v.undefined(),
  importHistory: v.undefined(),
  copyText: longText,
  lookUp: v.object({ language, word: v.pipe(v.string(), v.regex(/^\p{L}{1,12}$/u)) }),
  openReleases: v.undefined(),
  about: v.undefined(),
  complain: longText,
};

export function answerRequests(handlers: Handlers): void {
  const answer = <Name extends keyof Requests>(name: Name, payload: unknown): unknown =>
    handlers[name](v.parse(PAYLOADS[name], payload, { abortEarly: true }));
  const requestName = v.picklist(keysOf(PAYLOADS));
  ipcMain.handle(REQUEST_CHANNEL, (event, name: unknown, payload: unknown) => {
    if (!isOwnPage(event.senderFrame)) throw new Error('Refused a request from a foreign page');
    return answer(v.parse(requestName, name), payload);
  });
}
