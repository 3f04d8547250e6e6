import { contextBridge, ipcRenderer, webUtils } from 'electron';
import {
  DROP_CHANNEL,
  NOTICE_CHANNEL,
  REQUEST_CHANNEL,
  type Bridge,
  type Notice,
} from '../shared/desktop/bridge';

const bridge: Bridge = {
  request: (name, ...payload) => ipcRenderer.invoke(REQUEST_CHANNEL, name, ...payload),
  drop: (file) => ipcRenderer.send(DROP_CHANNEL, webUtils.getPathForFile(file as File)),
  onNotice(listener) {
    ipcRenderer.on(NOTICE_CHANNEL, (_event, notice: Notice) => listener(notice));
  },
};

contextBridge.exposeInMainWorld('letrap', bridge);

// The first use of Intl takes a whole frame. Here it overlaps the wait for the page's script.
setTimeout(() => new Intl.NumberFormat().format(0));
