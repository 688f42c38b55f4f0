/** Runs the module, one job at a time. `engine/lib.rs` is the other side of it. */

import type { Failure, Job, Message } from "./protocol";

interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  answer(): void;
}

let engine: Exports | undefined;
let panic: string | undefined;

/** A module gives its addresses and lengths as signed numbers. */
function bytes({ memory }: Exports, address: number, length: number): Uint8Array {
  return new Uint8Array(memory.buffer, address >>> 0, length >>> 0);
}

function receive(address: number, length: number): void {
  const text = new TextDecoder().decode(engine && bytes(engine, address, length));
  const message: Message | { panic: string } = JSON.parse(text);
  if ("panic" in message) panic = message.panic;
  else postMessage(message);
}

async function run(module: WebAssembly.Module, { request, files }: Job): Promise<void> {
  const imports = { worker: { receive, now: () => Date.now() } };
  engine ??= (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
  // JSON would escape half of a surrogate pair, and the module could not read that.
  const json = JSON.stringify(request, (_, value) => (typeof value === "string" ? value.toWellFormed() : value));
  const buffers = await Promise.all(files.map((file) => file.arrayBuffer()));
  for (const content of [new TextEncoder().encode(json), ...buffers.map((buffer) => new Uint8Array(buffer))]) {
    bytes(engine, engine.reserve(content.length), content.length).set(content);
  }
  engine.answer();
}

/** Rust traps without a panic only if it can get no more memory, or runs off the end of its stack. */
function diagnose(error: unknown): Failure {
  const text = String(error);
  const outOf = (what: string): Failure => ({
    status: "undecided",
    reason: `the browser ran out of ${what}; the command line may get further`,
  });
  if (panic) return { status: "error", reason: `the program has a fault: ${panic}` };
  if (/call stack|recursion|out of bounds/i.test(text)) return outOf("stack");
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) return outOf("memory");
  return { status: "error", reason: text };
}

addEventListener("message", ({ data }: MessageEvent<{ module: WebAssembly.Module; job: Job }>) => {
  run(data.module, data.job).catch((error) => postMessage({ crash: diagnose(error) } satisfies Message));
});
