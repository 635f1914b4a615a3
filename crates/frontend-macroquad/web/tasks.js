// Hands the program's slow tasks to workers, which run worker.js.

import { download } from "./files.js";
import { report } from "./news.js";

const workers = {};
let module;

// Gives the compiled program, of which each worker makes an instance.
export function setWorkerModule(compiled) {
  module = compiled;
}

// A worker answers its tasks in order. If it cannot load, they all fail, and the next tries again.
function startWorker(name) {
  const worker = Object.assign(new Worker("worker.js", { type: "module", name }), { failures: [] });
  worker.onmessage = ({ data }) => {
    worker.failures.shift();
    if (data.bytes) download(data.name, data.bytes);
    else report(data.news);
  };
  worker.onerror = () => {
    worker.terminate();
    delete workers[name];
    worker.failures.forEach(report);
  };
  return worker;
}

export const calls = {
  work([name, failure], task) {
    workers[name] ??= startWorker(name);
    workers[name].failures.push(failure);
    workers[name].postMessage({ module, task, failure }, [task.buffer]);
  },
};
