/** Unpacks what the page carries. It comes after the script, so the tasks show before it is read. */
import { PARTS, type Parts } from '../contents.js';

export async function unpackParts(): Promise<Parts> {
  if (document.readyState === 'loading')
    await new Promise((done) => document.addEventListener('DOMContentLoaded', done));
  const parts: Partial<Parts> = {};
  for (const name of PARTS) parts[name] = await unpack(name);
  return parts as Parts;
}

async function unpack(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const decompression = new DecompressionStream('gzip');
  try {
    const text = atob((document.getElementById(name) as HTMLElement).textContent ?? '');
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    const stream = new Blob([bytes]).stream().pipeThrough(decompression);
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch {
    throw new Error('this file is not whole');
  }
}
