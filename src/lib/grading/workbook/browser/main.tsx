/** The script of the students' page. */
import { render } from 'preact';
import type { Contents } from '../contents.js';
import { App } from './app.js';
import { Python } from './python.js';

const contents = JSON.parse(document.getElementById('contents')?.textContent ?? '') as Contents;
const root = document.getElementById('page') as HTMLElement;
root.replaceChildren();
render(<App contents={contents} python={new Python(contents)} />, root);
