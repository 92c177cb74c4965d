/** zod tries `eval` when its first schema is made, and the page's policy forbids that. */
import { config } from 'zod/mini';

config({ jitless: true });
