// Two servers behind the nginx configuration of docs/server.md, over TLS. It needs an X server of its own.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import fs from "node:fs";
import { request } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, before, test } from "node:test";
import { promisify } from "node:util";

import { newFolder, program, until } from "./common.mjs";
import { play, useDesktop } from "./desktop.mjs";
import { DOMAIN, makeCertificates, Nginx } from "./server.mjs";

let proxy;
const sockets = [];

useDesktop();

before(async () => {
  const page = newFolder();
  fs.writeFileSync(join(page, "index.html"), "the page");
  proxy = await Nginx.start(page);
  // The programs that are started from here trust the test's own authority, and no other.
  Object.assign(process.env, { SSL_CERT_FILE: proxy.authority, SSL_CERT_DIR: newFolder() });
});

after(async () => {
  for (const socket of sockets) socket.destroy();
  await proxy.close();
});

// Asks as a browser at the documented domain would, but connects to this computer.
function get(path, headers = {}) {
  const target = { host: "127.0.0.1", port: proxy.port, servername: DOMAIN, ca: fs.readFileSync(proxy.authority) };
  return new Promise((resolve, reject) => {
    request({ ...target, path, agent: false, headers: { Host: `${DOMAIN}:${proxy.port}`, ...headers } })
      .on("response", (response) => resolve({ response }))
      .on("upgrade", (response, socket) => resolve({ response, socket }))
      .on("error", reject)
      .end();
  });
}

function upgrade(room, origin = `https://${DOMAIN}:${proxy.port}`) {
  const handshake = { "Sec-WebSocket-Version": 13, "Sec-WebSocket-Key": Buffer.alloc(16).toString("base64") };
  return get(`/room/${room}`, { Connection: "Upgrade", Upgrade: "websocket", Origin: origin, ...handshake });
}

// A bare client of the protocol. What it has heard includes the frames' headers.
async function enter(room, token) {
  const { socket } = await upgrade(room);
  sockets.push(socket);
  // A short text frame, with a mask of zeros.
  const send = (line) => socket.write(Buffer.from([0x81, 0x80 + line.length, 0, 0, 0, 0, ...Buffer.from(line)]));
  const player = { send, heard: "", hears: (part) => until(part, () => part.test(player.heard)) };
  let answered = 0;
  socket.on("error", () => {});
  socket.on("data", (bytes) => {
    player.heard += bytes.toString("latin1");
    for (; answered < player.heard.split("beat ").length - 1; answered++) send("seen");
  });
  send(`hello 1 test ${token} new bot Player ${token}`);
  return player;
}

test("the page is served under the domain", async () => {
  assert.equal(await text((await get("/")).response), "the page");
});

test("a foreign page cannot join", async () => {
  const { response } = await upgrade("any", "https://other.example");
  assert.equal(response.resume().statusCode, 403);
});

const linkTo = (room) => `https://localhost:${proxy.port}/#room=${room}`;

async function joinAsCoach(room, args, authority = proxy.authority) {
  const options = { env: { ...process.env, SSL_CERT_FILE: authority }, timeout: 120_000 };
  const { stdout } = await promisify(execFile)(program("gridplay-cli"), ["join", linkTo(room), ...args, "--json"], options);
  return JSON.parse(stdout);
}

test("two coaches race over wss, and agree on the places", async () => {
  const race = ["mines", "--mode", "beginner", "--players", "2", "--pace", "0"];
  const [first, second] = await Promise.all(["A", "B"].map((name) => joinAsCoach("race", [...race, "--name", name])));
  assert.deepEqual(first.places.map((place) => place.name).sort(), ["A", "B"]);
  assert.deepEqual(first.places, second.places);
});

for (const frontend of ["gridplay-minifb", "gridplay-macroquad"]) {
  test(`${frontend} joins a race over wss`, async () => {
    const record = join(newFolder(), "coach.gridplay");
    const race = joinAsCoach(frontend, ["lines", "--mode", "race", "--players", "2", "--pace", "0", "--save", record]);
    // The coach plays once the window is in the room, and wins when that closes.
    await play(frontend, [linkTo(frontend)], () => until("the race", () => fs.existsSync(record)));
    assert.deepEqual((await race).places.map((place) => place.bot), [true, false]);
  });
}

test("a certificate from an unknown authority is refused", async () => {
  await assert.rejects(joinAsCoach("race", [], makeCertificates(newFolder())), /certificate/);
});

// This one is last, since it stops a server.
test("a room's players meet on one server, and the rooms of the other outlive it", async () => {
  // All of 30 rooms would fall to one server once in 500 million times.
  const rooms = [];
  for (let number = 0; number < 30; number++) {
    rooms.push([await enter(`room-${number}`, 1), await enter(`room-${number}`, 2)]);
  }
  await Promise.all(rooms.map(([host]) => host.hears(/joined bot Player 2/)));

  await proxy.servers[0].close();
  for (const [host] of rooms) host.send("say still here");
  await Promise.all(rooms.map(([, guest]) => guest.hears(/> still here|refused stopped/)));
  const isStopped = rooms.map(([, guest]) => guest.heard.includes("refused stopped"));
  assert.ok(isStopped.includes(true) && isStopped.includes(false), "both servers had rooms");

  const name = `room-${isStopped.indexOf(true)}`;
  const [host] = [await enter(name, 3), await enter(name, 4)];
  await host.hears(/joined bot Player 4/);
});
