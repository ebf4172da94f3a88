/** Two browser features, replaced for the moment in which PyScript or Pyodide uses them. */

/**
 * @param {object} owner
 * @param {string} name
 * @param {unknown} value
 * @returns {() => void} Puts the original back.
 */
function replace(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  if (original?.configurable === false) return () => {};
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  return () => {
    if (original) Object.defineProperty(owner, name, original);
    else Reflect.deleteProperty(owner, name);
  };
}

/**
 * Pyodide has no option for a module that is already compiled, and swallows any failure.
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {(error: unknown) => void} onFailure
 */
export function useWasmModule(compiled, onFailure) {
  /**
   * @param {unknown} _response
   * @param {WebAssembly.Imports} imports
   */
  async function instantiateStreaming(_response, imports) {
    try {
      const module = await compiled;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      onFailure(error);
      throw error;
    }
  }
  return replace(WebAssembly, "instantiateStreaming", instantiateStreaming);
}

/**
 * PyScript opens its package cache even with no packages, and does not start where IndexedDB is
 * blocked, as in many iframes. It gets an empty database instead.
 */
export function useEmptyDatabase() {
  /** @param {unknown} result */
  function succeed(result) {
    /** @type {{onsuccess?: (event: object) => void}} */
    const request = {};
    queueMicrotask(() => request.onsuccess?.({ target: { result } }));
    return request;
  }
  const store = { getAllKeys: () => succeed([]), clear: () => succeed(undefined) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  return replace(window, "indexedDB", { open: () => succeed(database) });
}
