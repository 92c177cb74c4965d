/** Puts the students' page together, as one file. */
import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { built } from '../reports/pages/document.js';
import { readPyodideParts } from '../runners/embedded/installation.js';
import { harnessFiles } from '../runners/harness-files.js';
import { type Contents, type Harness, PARTS } from './contents.js';
import type { Packed } from './packing.js';

const GENERATOR = 'pyfinal task --page';

export function isWorkbook(html: string): boolean {
  return html.slice(0, 1000).includes(`<meta name="generator" content="${GENERATOR}"`);
}

export function workbookOf(contents: Contents, exercises: Record<string, Packed>): string {
  // Either of these would change where a browser takes the script to end.
  const script = built('workbook/page.js').replace(/<(?=!--|\/script)/gi, '\\x3c');
  const decoder = new TextDecoder();
  const harness: Harness = Object.fromEntries(
    harnessFiles().map(({ name, bytes }) => [name, decoder.decode(bytes)]),
  );
  const parts = {
    ...readPyodideParts(),
    worker: built('workbook/worker.js'),
    harness: JSON.stringify(harness),
    exercises: JSON.stringify(exercises),
  };
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="generator" content={GENERATOR} />
        <meta http-equiv="Content-Security-Policy" content={policyFor(script)} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{contents.title}</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: built('workbook/style.css') }} />
      </head>
      <body>
        <div id="page">
          <p class="unstarted">
            If these words stay, the page cannot run where it is shown. Download it, and open the
            file in an up-to-date Chrome, Edge or Firefox.
          </p>
        </div>
        <Data id="contents" text={JSON.stringify(contents).replaceAll('<', '\\u003c')} />
        <script dangerouslySetInnerHTML={{ __html: script }} />
        <pre id="licences" hidden>
          {built('workbook/licences.txt')}
        </pre>
        {PARTS.map((name) => (
          <Data id={name} text={gzipSync(parts[name]).toString('base64')} />
        ))}
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}

/** Nothing may be loaded or sent. A worker that is made from a blob is held to the same policy. */
function policyFor(script: string): string {
  const hash = createHash('sha256').update(script).digest('base64');
  return [
    "default-src 'none'",
    `script-src 'sha256-${hash}' 'wasm-unsafe-eval'`,
    'worker-src blob:',
    "style-src 'unsafe-inline'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

function Data({ id, text }: { id: string; text: string }): VNode {
  return <script type="text/plain" id={id} dangerouslySetInnerHTML={{ __html: text }} />;
}
