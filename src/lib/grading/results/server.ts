/** Serves the teacher's page to this machine alone, and only to whoever has its address. */
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { livePage } from '../reports/pages/teacher-page.js';
import { ACTION } from './actions.js';
import { hashOf } from './files.js';
import { reasonOf, type Review } from './review.js';
import { readState } from './state.js';

const LOOPBACK = '127.0.0.1';

export interface Served {
  address: string;
  close(): Promise<void>;
}

/** With `port` 0, the system picks a free one. */
export async function serveReview(review: Review, port = 0): Promise<Served> {
  const secret = randomBytes(18).toString('base64url');
  const host = (): string => `${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  const app = new Hono()
    .use(secureHeaders({ referrerPolicy: 'same-origin', xFrameOptions: 'DENY' }))
    .use(async (context, next) => {
      if (!isOurs(context, host(), secret))
        return context.text('Open the address that pyfinal review printed.', 403);
      context.header('Cache-Control', 'no-store');
      return next();
    })
    .route(`/${secret}`, routesOf(review))
    .onError((error, context) => context.text(reasonOf(error), 500));
  const options = { fetch: app.fetch, hostname: LOOPBACK, port, overrideGlobalObjects: false };
  const server = serve(options) as Server;
  await once(server, 'listening');
  return {
    address: `http://${host()}/${secret}/index.html`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** Host stops a web site whose name points at this machine, and Origin one that sends us a form. */
function isOurs({ req }: Context, host: string, secret: string): boolean {
  const [given, wanted] = [req.path.split('/')[1], secret].map((text) => Buffer.from(hashOf(text)));
  const origin = req.header('Origin') ?? (req.method === 'GET' ? `http://${host}` : '');
  return (
    req.header('Host') === host && origin === `http://${host}` && timingSafeEqual(given, wanted)
  );
}

function routesOf(review: Review): Hono {
  return new Hono()
    .get('/index.html', async (context) => context.html(livePage(await review.status(undefined))))
    .get('/status', async (context) =>
      context.json(await review.status(context.req.query('revision'))),
    )
    .post('/action', async (context) => {
      const action = ACTION.safeParse(await context.req.json().catch(() => undefined));
      if (!action.success) return context.text('That is not an action.', 400);
      const refusal = await review.act(action.data).then(() => undefined, reasonOf);
      const status = await review.status(context.req.query('revision'));
      return context.json({ ...status, refusal }, refusal === undefined ? 200 : 409);
    })
    .get('/:name{.+}', async (context) => {
      const name = context.req.param('name');
      const state = readState(review.path);
      if (!state?.files.some((file) => file.name === name)) return context.notFound();
      // A sheet that lacks the last decision must not be uploaded.
      const trouble = state.isBehind ? await review.write() : undefined;
      if (trouble !== undefined) return context.text(`This file is out of date: ${trouble}`, 503);
      const bytes = readFileSync(join(review.path, name));
      if (name.endsWith('.html')) return context.html(String(bytes));
      return context.body(bytes, 200, { 'Content-Type': 'application/octet-stream' });
    });
}
