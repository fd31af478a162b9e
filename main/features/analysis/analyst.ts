import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Question, Questions } from './questions';

/** Reads through the library's history on another thread, so that nothing else waits for it. */
export class Analyst {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly workerFile: string,
    private readonly libraryFile: string,
  ) {}

  ask<Name extends keyof Questions>(name: Name, ...values: Parameters<Questions[Name]>) {
    const answer = this.queue.then(() => this.put({ name, values }));
    this.queue = answer.catch(() => {});
    return answer as Promise<ReturnType<Questions[Name]>>;
  }

  /** Waits for the answers that are due, so that the thread is never ended inside SQLite. */
  async close(): Promise<void> {
    await this.queue;
    await this.worker?.terminate();
    this.worker = undefined;
  }

  private async put(question: Question): Promise<unknown> {
    const worker = (this.worker ??= new Worker(this.workerFile, { workerData: this.libraryFile }));
    try {
      worker.postMessage(question);
      const [answer]: unknown[] = await once(worker, 'message');
      return answer;
    } catch (error) {
      this.worker = undefined;
      throw error;
    }
  }
}
