// The page's module draws a wall beyond more changes of floor than a renderer has spans of its own.
/* eslint-env node */
/* global WebAssembly */
"use strict";

const assert = require("node:assert/strict");
const {execFileSync} = require("node:child_process");
const fs = require("node:fs");
const {it} = require("node:test");
const zlib = require("node:zlib");

const [WIDTH, HEIGHT] = [320, 200];
const ROW = `  ${"ab".repeat(150)}#\n`;
const LEVEL = `start: {at: [0.5, 100.5], facing: east}
ceiling: sky
side_light: 1
tiles: {a: {floor: "#444"}, b: {floor: "#888"}, "#": {wall: "#f00", ceiling_height: 200}}
grid: |
${ROW.repeat(200)}`;

function unpack(page, id) {
    const text = new RegExp(`<script id="${id}"[^>]*>([^<]*)`).exec(page)[1];
    return zlib.inflateSync(Buffer.from(text, "base64"));
}

it("draws the far wall in the first frame, and then needs no more memory", async () => {
    const [level, file] = ["build/far-wall.yaml", "build/far-wall.html"];
    fs.writeFileSync(level, LEVEL);
    execFileSync("build/slat", ["export", level, "-o", file], {stdio: "ignore"});
    const page = fs.readFileSync(file, "utf8");
    const wasm = (await WebAssembly.instantiate(unpack(page, "module"))).instance.exports;
    const levels = unpack(page, "levels");
    const address = wasm.allocate(levels.length);
    new Uint8Array(wasm.memory.buffer).set(levels, address);
    assert.equal(wasm.open(address, levels.length, true, true), 0);
    assert.ok(wasm.resize(WIDTH, HEIGHT));

    const frame = wasm.draw();
    const pixels = new Uint32Array(wasm.memory.buffer, frame, WIDTH * HEIGHT);
    const red = pixels.filter((pixel) => (pixel & 0xFF) > 4 * (pixel >> 8 & 0xFF) + 40).length;
    assert.ok(red > 120 * 80, `${red} red pixels`);
    const bytes = wasm.memory.buffer.byteLength;
    wasm.draw();
    assert.equal(wasm.memory.buffer.byteLength, bytes);
});
