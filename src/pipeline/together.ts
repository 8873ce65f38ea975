/** Runs two tasks at once. If both fail, the first one's fault is told, whichever came sooner. Neither outlives the call. */
export async function together<First, Second>(
  first: (signal: AbortSignal) => Promise<First>,
  second: (signal: AbortSignal) => Promise<Second>,
): Promise<[First, Second]> {
  const controller = new AbortController();
  try {
    const leading = first(controller.signal);
    const following = Promise.allSettled([second(controller.signal)]);
    const [value, [other]] = await Promise.all([leading, following]);
    if (other.status === 'rejected') throw other.reason;
    return [value, other.value];
  } finally {
    controller.abort();
  }
}
