// Replays, played in WebAssembly on the levels of an exported page.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const zlib = require("node:zlib");

const LEVELS = /(<script id="levels"[^>]*>)([^<]*)/;

/** @param {string} page */
function levelsIn(page) {
    return zlib.inflateSync(Buffer.from(LEVELS.exec(page)[2], "base64"));
}

/**
 * Plays a replay on a page's levels in WebAssembly.
 * @param {string} page
 * @param {string} file
 * @param {{ticks: number, state_hash: string, frame_hash: string}} right
 */
async function checkReplay(page, file, right) {
    const module = fs.readFileSync("build/tests/web/replay.wasm");
    const wasm = (await WebAssembly.instantiate(module)).instance.exports;
    const places = [levelsIn(page), fs.readFileSync(file)].flatMap((bytes) => {
        const address = wasm.allocate(bytes.length);
        new Uint8Array(wasm.memory.buffer).set(bytes, address);
        return [address, bytes.length];
    });
    for (const cpu of Object.values({wasm: 5, scalar: 1})) {
        const outcome = wasm.replay(...places, cpu);
        assert.ok(outcome, "the replay does not play as it was recorded");
        const [ticks, ...hashes] = new BigUint64Array(wasm.memory.buffer, outcome, 3);
        assert.equal(Number(ticks), right.ticks);
        assert.deepEqual(hashes.map((sum) => sum.toString(16).padStart(16, "0")),
            [right.state_hash, right.frame_hash]);
    }
}

module.exports = {LEVELS, checkReplay, levelsIn};
