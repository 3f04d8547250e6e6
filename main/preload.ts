import { contextBridge, ipcRenderer } from 'electron';
import { NOTICE_CHANNEL, REQUEST_CHANNEL, type Bridge, type Notice } from '../shared/desktop/bridge';

const bridge: Bridge = {
  request: (name, ...payload) => ipcRenderer.invoke(REQUEST_CHANNEL, name, ...payload),
  onNotice(listener) {
    ipcRenderer.on(NOTICE_CHANNEL, (_event, notice: Notice) => listener(notice));
  },
};

contextBridge.exposeInMainWorld('letrap', bridge);

// The first use of Intl takes a whole frame. Here it overlaps the wait for the page's script.
setTimeout(() => new Intl.NumberFormat().format(0));
