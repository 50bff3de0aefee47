/** After this long, the audience's windows have drawn their response to a key. */
export const STAGE_FIRST_MS = 30;

const waiting = new Set<() => void>();
let timer: NodeJS.Timeout | undefined;

function runWaiting(): void {
  // A job that is added meanwhile is run too.
  for (const job of waiting) {
    waiting.delete(job);
    try {
      job();
    } catch (fault) {
      console.error(fault);
    }
  }
  timer = undefined;
}

/**
 * Puts a job off until the stage has had the processor to itself. Consoles, browsers and the standby are all told this
 * way, in order. A job that is already waiting is not added twice.
 */
export function afterStage(job: () => void): void {
  if (!timer) timer = setTimeout(runWaiting, STAGE_FIRST_MS);
  waiting.add(job);
}
