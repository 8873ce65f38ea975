export type Sleep = (milliseconds: number) => Promise<void>;

export interface RetryPolicy {
  attempts: number;
  /** Whether this error is worth another attempt. A number also says how many milliseconds to wait first. */
  when: (error: unknown) => boolean | number;
  sleep?: Sleep | undefined;
}

const realSleep: Sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Random, so that jobs which collided do not collide again. */
function backOff(attempt: number): number {
  return Math.min(250 * 2 ** attempt, 5000) * (0.25 + Math.random());
}

/** Attempts count from 1. When it gives up, it throws the last error. */
export async function retry<Value>(
  { attempts, when, sleep = realSleep }: RetryPolicy,
  action: (attempt: number) => Promise<Value>,
): Promise<Value> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await action(attempt);
    } catch (error) {
      const wait = attempt < attempts && when(error);
      if (wait === false) throw error;
      await sleep(wait === true ? backOff(attempt) : wait);
    }
  }
}
