/** The script of the teacher's page. */
import { render } from 'preact';
import type { PageData } from '../protocol.js';
import { App } from './app.js';

const data = JSON.parse(document.getElementById('data')?.textContent ?? '') as PageData;
render(<App data={data} />, document.getElementById('page') as HTMLElement);
