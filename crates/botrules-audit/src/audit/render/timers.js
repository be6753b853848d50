// Runs before the page's own scripts. It counts the short timers that are pending, since one of them may
// still load content.
(() => {
  const pending = new Set();
  const { setTimeout: set, clearTimeout: clear } = globalThis;
  globalThis.setTimeout = (callback, delay, ...rest) => {
    const id = set(callback, delay, ...rest);
    if (delay > 100 && delay <= 5000) {
      pending.add(id);
      set(() => pending.delete(id), delay);
    }
    return id;
  };
  globalThis.clearTimeout = (id) => {
    pending.delete(id);
    clear(id);
  };
  Object.defineProperty(globalThis, "__botrulesTimers", { get: () => pending.size });
})();
