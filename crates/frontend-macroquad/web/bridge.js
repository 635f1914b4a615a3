// The script's end of src/web/bridge.rs, for the page and its workers alike.

// The imports through which the program calls `functions`. Each gets an argument and a copy of some
// bytes, and replies with bytes or with anything that JSON can hold.
export function bridge(functions, memory) {
  const view = (start, length) => new Uint8Array(memory().buffer, start >>> 0, length);
  let reply;
  return {
    gridplay_call(call, callLength, data, dataLength) {
      const [name, argument] = JSON.parse(new TextDecoder().decode(view(call, callLength)));
      const result = functions[name](argument, view(data, dataLength).slice()) ?? null;
      reply = result instanceof Uint8Array ? result : new TextEncoder().encode(JSON.stringify(result));
      return reply.length;
    },
    gridplay_reply(into) {
      view(into, reply.length).set(reply);
      reply = undefined;
    },
  };
}
