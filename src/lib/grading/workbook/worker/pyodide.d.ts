declare module 'pyodide/pyodide.asm.mjs' {
  const createModule: import('../../runners/embedded/core/kit.js').Kit['createModule'];
  export default createModule;
}
