/** Hands the running app down to every component. */
import { getContext } from 'svelte';
import type { App } from './app.svelte';

const KEY = Symbol('app');

export function appContext(app: App): Map<symbol, App> {
  return new Map([[KEY, app]]);
}

export function useApp(): App {
  return getContext(KEY);
}
