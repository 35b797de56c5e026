// The worker's entry: runs tasks, and asks the caller's thread for files.
import { parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { Progress } from '../judge/report/types';
import type { ServiceCalls, WorkerCalls } from './calls';
import { TASKS, type TaskContext } from './tasks';

/** Boards pass by the thousand, and nobody reads a count that often. */
const COUNT_INTERVAL_MS = 100;

const running = new Map<number, AbortController>();

function contextOf(id: number, signal: AbortSignal): TaskContext {
  let countedAt = -Infinity;
  const onProgress = (progress: Progress): void => {
    if (progress.stage === 'running') {
      if (performance.now() - countedAt < COUNT_INTERVAL_MS) return;
      countedAt = performance.now();
    }
    void service.progress(id, progress);
  };
  const files = { read: (path: string) => service.read(id, path), list: (folder: string) => service.list(id, folder) };
  return { signal, onProgress, files, debug: (launch) => service.debug(id, launch) };
}

const service = createBirpc<ServiceCalls, WorkerCalls>(
  {
    async run(id, name, request) {
      const controller = new AbortController();
      running.set(id, controller);
      try {
        return await TASKS[name](request as never, contextOf(id, controller.signal));
      } finally {
        running.delete(id);
      }
    },
    cancel: (id) => running.get(id)?.abort(),
  },
  {
    post: (data) => parentPort?.postMessage(data),
    on: (listener) => parentPort?.on('message', listener),
    eventNames: ['progress'],
    timeout: -1,
  },
);
