// The threads that help to read one input, as the thread that they help sees them.
import { MessageChannel, receiveMessageOnPort, type MessagePort } from 'node:worker_threads';
import type { Crew, ShareRead } from '../read/collect/shares.js';

export function crewOf(ports: MessagePort[]): Crew | undefined {
  if (ports.length === 0) return undefined;
  return (job) => {
    // A channel for each job, so that nothing left of one that failed is taken for the next one's.
    const channels = ports.map((helper) => {
      const { port1, port2: port } = new MessageChannel();
      helper.postMessage({ job, port }, [port]);
      return port1;
    });
    const arrived: ShareRead[] = [];
    let wake = (): void => undefined;
    for (const port of channels) {
      port.on('message', (read: ShareRead) => {
        arrived.push(read);
        wake();
      });
    }
    return {
      take() {
        for (const port of channels) {
          const received = receiveMessageOnPort(port);
          if (received) arrived.push(received.message as ShareRead);
        }
        return arrived.shift();
      },
      async wait() {
        while (arrived.length === 0) await new Promise<void>((resolve) => (wake = resolve));
        return arrived.shift()!;
      },
      dismiss() {
        Atomics.store(job.board, 0, job.shares.length);
        for (const port of channels) port.close();
      },
    };
  };
}
