// Plays the sounds that the program synthesises.

const buffers = new Map();
let context;
let output;
let idle;

// Browsers start audio only within a gesture of the user's, and a frame is not one.
function allowSound() {
  if (!context) {
    context = new AudioContext({ latencyHint: "interactive" });
    // Sounds that pile up are turned down before they can clip.
    output = new DynamicsCompressorNode(context, { threshold: -3, knee: 3 });
    output.connect(context.destination);
  }
  keepAwake();
}

// A running context costs CPU even in silence.
function keepAwake() {
  context.resume().catch(() => {});
  clearTimeout(idle);
  idle = setTimeout(() => context.suspend(), 10_000);
}

// The samples come only the first time that a sound is played.
function play([name, sampleRate, gain], bytes) {
  if (bytes.length > 0) {
    const samples = new Float32Array(bytes.buffer);
    buffers.set(name, new AudioBuffer({ length: samples.length, sampleRate }));
    buffers.get(name).copyToChannel(samples, 0);
  }
  if (!context) return;
  keepAwake();
  const source = new AudioBufferSourceNode(context, { buffer: buffers.get(name) });
  source.connect(new GainNode(context, { gain })).connect(output);
  source.start();
}

export const calls = { play };

export function listen() {
  for (const gesture of ["pointerdown", "pointerup", "keydown"]) addEventListener(gesture, allowSound);
}
