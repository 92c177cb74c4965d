import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { ComponentChildren } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { packagePath } from '../../../package-root.js';

interface Shell {
  title: string;
  style: string;
  script?: string;
  /** Then the script may talk to the server that the page came from. */
  isServed?: boolean;
}

/** A style sheet or the script, as scripts/build-pages.ts left it. */
export function built(name: string): string {
  return readFileSync(packagePath('dist', 'pages', name), 'utf8');
}

/** A page in one file. Its policy has the browser load nothing, and run no script but ours. */
export function documentOf(shell: Shell, body: ComponentChildren): string {
  const { title, style, script, isServed } = shell;
  const allowed = script && `'sha256-${createHash('sha256').update(script).digest('base64')}'`;
  const policy = [
    "default-src 'none'",
    "style-src 'unsafe-inline'",
    `script-src ${allowed ?? "'none'"}`,
    ...(isServed ? ["connect-src 'self'"] : []),
  ].join('; ');
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: style }} />
      </head>
      <body>
        {body}
        {script && <script dangerouslySetInnerHTML={{ __html: script }} />}
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}
