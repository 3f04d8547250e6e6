import type { Bridge } from '../shared/desktop/bridge';

declare global {
  interface Window {
    letrap: Bridge;
  }
}
