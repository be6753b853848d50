import { useEffect, useState } from "preact/hooks";
import type { Arguments, Job, Result } from "./jobs";
import { run } from "./start";

/** Long enough to skip the keystrokes of a word, and too short to feel. */
const PAUSE_MS = 80;

export interface Outcome<T> {
  /** The latest result, which stays while a newer one is worked out. */
  result?: T;
  error?: string;
  isStale: boolean;
}

/** Runs a job again whenever one of its arguments is another object. */
export function useJob<J extends Job>(job: J, ...args: Arguments<J>): Outcome<Result<J>> {
  return useJobIf(true, job, ...args);
}

/** As `useJob`, but without input there is no result, which could pass for that of the next input. */
export function useJobIf<J extends Job>(
  hasInput: boolean,
  job: J,
  ...args: Arguments<J>
): Outcome<Result<J>> {
  const [last, setLast] = useState<{ args: unknown[]; result?: Result<J>; error?: string }>();
  useEffect(() => {
    if (!hasInput) return setLast(undefined);
    const outdated = new AbortController();
    const work = () =>
      run(job, args, outdated.signal).then(
        (result) => outdated.signal.aborted || setLast({ args, result }),
        (error) => outdated.signal.aborted || setLast({ args, error: String(error) }),
      );
    const timer = setTimeout(work, last ? PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      outdated.abort();
    };
  }, [hasInput, ...args]);
  if (!hasInput) return { isStale: false };
  return { ...last, isStale: !last?.args.every((arg, i) => arg === args[i]) };
}
