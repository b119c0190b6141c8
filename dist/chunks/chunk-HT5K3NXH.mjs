import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/action/renewed.ts
function renewed(clock, first, { afterMs, renew }) {
  let current = Promise.resolve(first);
  let madeAt = clock.now();
  return () => {
    if (clock.now() - madeAt < afterMs) return current;
    const last = { current, madeAt };
    madeAt = clock.now();
    current = renew().catch(() => {
      madeAt = last.madeAt;
      return last.current;
    });
    return current;
  };
}

export {
  renewed
};
