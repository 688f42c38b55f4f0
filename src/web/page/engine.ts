/** A worker that can be ended at any time. Its successor is brought to the same state. */

import address from "../../../target/wasm/wasm32-unknown-unknown/web/ideal_chomp_web.wasm?url";
import type { Failure, Job, Message, Progress, Requests } from "./protocol";

/** The requests that change what the module holds. */
const LASTING: (keyof Requests)[] = ["prove", "check", "start", "in_game"];

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(await (await fetch(address)).arrayBuffer());
  } catch (error) {
    compiled = undefined;
    throw new Refused({ status: "error", reason: `the program could not be loaded: ${error}` });
  }
}

export class Refused extends Error {
  constructor(readonly failure: Failure) {
    super(failure.reason);
  }
}

export class Engine {
  #worker: Worker | undefined;
  #history: Job[] = [];

  constructor(readonly report: (progress: Progress) => void) {}

  /** Later requests will not refer to earlier ones. */
  forget(): void {
    this.#history = [];
  }

  /** One at a time. An abort ends the worker, as WebAssembly cannot be interrupted. */
  async ask(name: keyof Requests, argument: unknown, files: Blob[], signal: AbortSignal): Promise<unknown> {
    compiled ??= compile();
    const module = await compiled;
    for (const earlier of this.#worker ? [] : this.#history) await this.#send(module, earlier, signal);
    const job = { request: { [name]: argument }, files };
    const value = await this.#send(module, job, signal);
    if (LASTING.includes(name)) this.#history.push(job);
    return value;
  }

  #send(module: WebAssembly.Module, job: Job, signal: AbortSignal): Promise<unknown> {
    signal.throwIfAborted();
    this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const worker = this.#worker;
    const { promise, resolve, reject } = Promise.withResolvers<unknown>();
    const end = (reason: unknown): void => {
      worker.terminate();
      this.#worker = undefined;
      reject(reason);
    };
    const abort = (): void => end(signal.reason);
    signal.addEventListener("abort", abort);
    worker.onerror = () => end(new Refused({ status: "error", reason: "the program could not be started" }));
    worker.onmessage = ({ data }: MessageEvent<Message>) => {
      if ("progress" in data) this.report(data.progress);
      else if ("value" in data) resolve(data.value);
      else if ("failure" in data) reject(new Refused(data.failure));
      else end(new Refused(data.crash));
    };
    worker.postMessage({ module, job });
    return promise.finally(() => signal.removeEventListener("abort", abort));
  }
}
