// First, since the pages read their words as they are imported.
import './shell/choose-language.js';
import { render } from 'preact';
import { App } from './shell/app.js';

render(<App />, document.body);
