/** Gives the page its bridge to main, and nothing else. */
import { contextBridge, ipcRenderer, webUtils } from 'electron';
import {
  DROP_CHANNEL,
  NOTICE_CHANNEL,
  REQUEST_CHANNEL,
  type Bridge,
  type Notice,
} from '../shared/desktop/bridge';

const request: Bridge['request'] = (name, ...payload) =>
  ipcRenderer.invoke(REQUEST_CHANNEL, name, ...payload);

const waiting: Notice[] = [];
let receive = (notice: Notice): void => void waiting.push(notice);
ipcRenderer.on(NOTICE_CHANNEL, (_event, notice: Notice) => receive(notice));
// Asked for now, so that the answer is here before the page's script is.
const boot = request('boot');

const bridge: Bridge = {
  request,
  drop: (file) => ipcRenderer.send(DROP_CHANNEL, webUtils.getPathForFile(file as File)),
  boot: () => boot,
  onNotice(listener) {
    receive = listener;
    waiting.splice(0).forEach(listener);
  },
};

contextBridge.exposeInMainWorld('letrap', bridge);

// The first use of Intl takes a whole frame. Here it overlaps the wait for the page's files.
new Intl.NumberFormat().format(0);
