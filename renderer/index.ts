import { mount } from 'svelte';
import { App } from './app/app.svelte';
import { appContext } from './app/context';
import { listenForInput } from './app/input';
import Root from './components/Root.svelte';
import './styles/tokens.css';
import './styles/base.css';

const app = await App.start();
mount(Root, { target: document.body, context: appContext(app) });
listenForInput(app);
