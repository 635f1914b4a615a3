// The files of the program, in order. A debug page has one, which holds everything. For a release,
// crates/page-packer writes this script anew.

export const PARTS = [{ name: "Coach", file: "gridplay.wasm" }];
export const END_OF_CONSTANTS = 0;
