// Hands the program's slow tasks to workers, which run worker.js.

import { download } from "./files.js";
import { report } from "./news.js";
import { PARTS } from "./parts.js";

const workers = {};
// The latest version of the program, and the parts that it lacks.
let module;
let missingParts = PARTS.map(({ name }) => name);
// The tasks that wait for one of those parts.
let waiting = [];

// A worker answers its tasks in order. If it cannot load, they all fail, and the next tries again.
function startWorker(name) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
  worker.failures = [];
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
  worker.postMessage({ module });
  return worker;
}

function sendReadyTasks() {
  for (const { name, failure, task } of waiting.filter(({ part }) => !missingParts.includes(part))) {
    workers[name] ??= startWorker(name);
    workers[name].failures.push(failure);
    workers[name].postMessage({ task, failure }, [task.buffer]);
  }
  waiting = waiting.filter(({ part }) => missingParts.includes(part));
}

// Takes the version of the program that has `part` and those before it.
export function giveWorkers(part, compiled) {
  module = compiled;
  missingParts = missingParts.slice(missingParts.indexOf(part) + 1);
  for (const worker of Object.values(workers)) worker.postMessage({ module });
  // They start now, since an update of the site may have removed their script when a task comes.
  for (const name of ["coach", "export"]) workers[name] ??= startWorker(name);
  sendReadyTasks();
}

export const calls = {
  work([name, part, failure], task) {
    waiting.push({ name, part, failure, task });
    sendReadyTasks();
  },
};
