/**
 * Jest's own environment, with the built-ins bound as constants. In Jest's sandbox each use of a
 * global such as `Math` is a call out of compiled code, which makes a search several times slower.
 */
import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

const BUILT_INS = `Array, BigInt, Boolean, Float64Array, Int32Array, Map, Math, Number, Object,
  RegExp, Set, String, Symbol, Uint8Array, Uint32Array`;

export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.getVmContext());
  }
}
