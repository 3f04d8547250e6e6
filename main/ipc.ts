/** The gate between the renderer and main: it checks who is asking, and what they sent. */
import { ipcMain } from 'electron';
import * as v from 'valibot';
import { MENU_ROLES, REQUEST_CHANNEL, type MenuNode, type Requests } from '../shared/bridge';
import { count, gameId, language, savedSession } from '../shared/formats';
import { MODES } from '../shared/ids';
import { isOwnPage } from './security';

type Payload<Name extends keyof Requests> = Parameters<Requests[Name]>[0];

export type Handlers = {
  [Name in keyof Requests]: (
    payload: Payload<Name>,
  ) => ReturnType<Requests[Name]> | Promise<ReturnType<Requests[Name]>>;
};

const shortText = v.pipe(v.string(), v.maxLength(200));
const longText = v.pipe(v.string(), v.maxLength(5000));
const mode = v.picklist(MODES);
const shelf = { language, game: gameId, mode };

const menuNode: v.GenericSchema<MenuNode> = v.object({
  id: v.optional(shortText),
  type: v.optional(v.picklist(['normal', 'checkbox', 'radio', 'separator'])),
  role: v.optional(v.picklist(MENU_ROLES)),
  label: v.optional(shortText),
  accelerator: v.optional(shortText),
  enabled: v.optional(v.boolean()),
  checked: v.optional(v.boolean()),
  submenu: v.optional(v.array(v.lazy(() => menuNode))),
});

const PAYLOADS: { [Name in keyof Requests]: v.GenericSchema<unknown, Payload<Name>> } = {
  boot: v.undefined(),
  save: savedSession,
  showMenu: v.array(menuNode),
  past: v.object({ ...shelf, day: count }),
  overview: v.object({ language, mode, today: count }),
  statistics: v.object({ ...shelf, today: count }),
  rounds: v.object({ ...shelf, page: count }),
  exportHistory: v.undefined(),
  importHistory: v.undefined(),
  copyText: longText,
  lookUp: v.object({ language, word: v.pipe(v.string(), v.regex(/^\p{Ll}{1,12}$/u)) }),
  about: v.undefined(),
  complain: longText,
};

export function answerRequests(handlers: Handlers): void {
  const answer = <Name extends keyof Requests>(name: Name, payload: unknown): unknown =>
    handlers[name](v.parse(PAYLOADS[name], payload));
  const requestName = v.picklist(Object.keys(PAYLOADS) as (keyof Requests)[]);
  ipcMain.handle(REQUEST_CHANNEL, (event, name: unknown, payload: unknown) => {
    if (!isOwnPage(event.senderFrame)) throw new Error('Refused a request from a foreign page');
    return answer(v.parse(requestName, name), payload);
  });
}
