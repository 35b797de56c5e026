// The calls that pass between the check service and its worker. `id` tells the tasks apart.
import type { FileReader } from '../formats/types';
import type { Progress } from '../judge/report/types';
import type { TaskContext, TaskName } from './tasks';

export interface WorkerCalls {
  run(id: number, name: TaskName, request: unknown): Promise<unknown>;
  cancel(id: number): void;
}

export interface ServiceCalls {
  read(id: number, path: string): ReturnType<FileReader['read']>;
  list(id: number, folder: string): ReturnType<FileReader['list']>;
  progress(id: number, progress: Progress): void;
  debug(id: number, launch: Parameters<NonNullable<TaskContext['debug']>>[0]): Promise<void>;
}
