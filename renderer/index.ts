/** Starts the page. */
import { mount } from 'svelte';
import { App } from './app/app.svelte';
import { appContext } from './app/context';
import { listenForInput } from './app/input';
import Root from './components/Root.svelte';
import './styles/tokens.css';
import './styles/base.css';

// Not a top-level await: starting can load a chunk that imports this one, and each would wait for the other.
void App.start().then((app) => {
  mount(Root, { target: document.body, context: appContext(app) });
  listenForInput(app);
});
