// Pyodide publishes no types for this part of itself.
declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: (settings: unknown) => Promise<any>;
  export default createPyodideModule;
}
