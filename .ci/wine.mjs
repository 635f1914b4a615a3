// A Wine prefix of the tests' own, in which the Windows programs run.

import { execFileSync, spawn } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { newFolder, program } from "./common.mjs";

// Rust's standard library imports this function, which Wine 8.0 lacks.
const PROCESS_PRNG = `
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, size); }
`;

export class Wine {
  constructor() {
    const prefix = newFolder();
    // Wine's sound card is a file.
    this.soundFile = join(prefix, "sound.raw");
    const ALSA_CONFIG_PATH = join(prefix, "alsa.conf");
    fs.writeFileSync(ALSA_CONFIG_PATH, `pcm.default { type file; slave.pcm { type null } file "${this.soundFile}" }`);
    // Without the overrides, Wine offers to download .NET and a browser, and adds menu entries.
    const WINEDLLOVERRIDES = "mscoree,mshtml,winemenubuilder.exe=";
    this.env = { ...process.env, LC_ALL: "C.UTF-8", WINEPREFIX: prefix, WINEDEBUG: "-all", WINEDLLOVERRIDES, ALSA_CONFIG_PATH };
    this.run("wine", "cmd", "/c", "exit");
    this.run("wineserver", "--wait");
    // Wine's own processes start here and stay, so that none of them holds a test's pipes open.
    this.run("wineserver", "--persistent");
    this.run("wine", "cmd", "/c", "exit");
    const library = join(prefix, "drive_c/windows/system32/bcryptprimitives.dll");
    execFileSync("x86_64-w64-mingw32-gcc", ["-shared", "-xc", "-", "-o", library], { input: PROCESS_PRNG });
  }

  run(command, ...args) {
    execFileSync(command, args, { env: this.env, stdio: "ignore" });
  }

  spawn(name, args) {
    fs.rmSync(this.soundFile, { force: true });
    return spawn("wine", [program(`${name}.exe`, "x86_64-pc-windows-gnu"), ...args], { env: this.env });
  }

  // Whether anything but silence has been played since the last program started.
  hasSounded() {
    return fs.existsSync(this.soundFile) && fs.readFileSync(this.soundFile).some((byte) => byte !== 0);
  }

  // Ends every process of this prefix.
  close() {
    this.run("wineserver", "--kill");
  }
}
