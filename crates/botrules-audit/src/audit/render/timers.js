// Runs before the page's own scripts. It counts the short timers that have yet to fire for the first
// time, since one of them may still load content.
(() => {
  const pending = new Set();
  const later = globalThis.setTimeout;
  for (const kind of ["Timeout", "Interval"]) {
    const [set, clear] = [globalThis[`set${kind}`], globalThis[`clear${kind}`]];
    globalThis[`set${kind}`] = (callback, delay, ...rest) => {
      const id = set(callback, delay, ...rest);
      if (delay > 100 && delay <= 5000) {
        pending.add(id);
        later(() => pending.delete(id), delay);
      }
      return id;
    };
    globalThis[`clear${kind}`] = (id) => {
      pending.delete(id);
      clear(id);
    };
  }
  Object.defineProperty(globalThis, "__botrulesTimers", { get: () => pending.size });
})();
