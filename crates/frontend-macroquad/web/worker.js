// Does the program's slow tasks, in order, in a second instance of it.

import { bridge } from "./bridge.js";

let module;
let instance;
let task;

const functions = {
  task: () => task,
  report: (news) => postMessage({ news }),
  download: (name, bytes) => postMessage({ name, bytes }, [bytes.buffer]),
};

function instantiate() {
  // The imports for the window and for WebGL are never called here.
  const env = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => {}]));
  Object.assign(env, bridge(functions, () => instance.exports.memory));
  return new WebAssembly.Instance(module, { env });
}

// A message is a task, or a version of the program that has more of its parts.
onmessage = ({ data }) => {
  if (data.module) {
    module = data.module;
    instance = undefined;
    return;
  }
  try {
    instance ??= instantiate();
    task = data.task;
    instance.exports.gridplay_work();
  } catch (error) {
    // An instance that has panicked or run out of memory cannot be used again.
    console.error(error);
    instance = undefined;
    postMessage({ news: data.failure });
  }
};
