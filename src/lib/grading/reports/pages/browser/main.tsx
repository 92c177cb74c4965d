/** The script of the teacher's page. */
import { render } from 'preact';
import type { ClassView } from '../view.js';
import { App } from './app.js';

const view = JSON.parse(document.getElementById('data')?.textContent ?? '') as ClassView;
render(<App view={view} />, document.getElementById('page') as HTMLElement);
