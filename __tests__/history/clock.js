// Virtual time. One job moves at a time, until it ends or sleeps, so a history always plays the same way.
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

export class Clock {
  now = Date.parse('2026-01-01T00:00:00Z');
  #timers = [];
  #pause;
  #failure;

  date(time = this.now) {
    return new Date(time).toISOString();
  }

  after(delay, act) {
    this.#timers.push({ at: this.now + delay, act });
    this.#timers.sort((a, b) => a.at - b.at);
  }

  /** Starts a job that may sleep. */
  start(delay, job) {
    const stop = (error) => {
      this.#failure ??= error;
      this.#pause();
    };
    this.after(delay, () => this.#untilPaused(() => job().then(() => stop(), stop)));
  }

  sleep(milliseconds) {
    return new Promise((wake) => {
      this.after(milliseconds, () => this.#untilPaused(wake));
      this.#pause();
    });
  }

  /** Without a span, until nothing is left to happen. */
  async pass(span) {
    const end = this.now + (span ?? Infinity);
    while (this.#timers[0]?.at <= end) {
      const { at, act } = this.#timers.shift();
      this.now = at;
      await act();
      if (this.#failure) throw this.#failure;
    }
    this.now = span === undefined ? this.now + SECOND : end;
  }

  #untilPaused(move) {
    return new Promise((resolve) => {
      this.#pause = resolve;
      move();
    });
  }
}
