// Prints what the WebAssembly build of this package would print, had it a standard output.
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const bytes = [];
for (let byte; (byte = instance.exports.transcript_byte(bytes.length)) >= 0; ) bytes.push(byte);
process.stdout.write(Uint8Array.from(bytes));
