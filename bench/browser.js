// browser.js CPU: a frame's time in WebAssembly, in each browser, beside that of `slat bench`.
"use strict";

const {execFileSync} = require("node:child_process");
const fs = require("node:fs");
const {launch} = require("../tests/web/browser/browsers.js");
const {levelsIn} = require("../tests/web/browser/replay.js");
const {closeSite, exported, openSite, publish, scratch} = require("../tests/web/browser/site.js");
const {Tab} = require("../tests/web/browser/tab.js");

const LEVEL = "bench/level/keep.yaml";
const POSES = "bench/poses.txt";
const CPU = process.argv[2];
const TURNS = 15;

const poses = fs
    .readFileSync(POSES, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(" ").map(Number));

/** A page whose `round()` gives the milliseconds of a frame, over every pose. */
const PAGE = `<!doctype html><script>
const bytesOf = (text) => Uint8Array.from(atob(text), (each) => each.charCodeAt(0));
let wasm;
async function prepare(width, height) {
    const module = bytesOf("${fs.readFileSync("build/bench/browser.wasm", "base64")}");
    const levels = bytesOf("${levelsIn(exported(LEVEL)).toString("base64")}");
    wasm = (await WebAssembly.instantiate(module)).instance.exports;
    const address = wasm.allocate(levels.length);
    new Uint8Array(wasm.memory.buffer).set(levels, address);
    if (!wasm.benchOpen(address, levels.length, width, height)) throw new Error("no level");
}
function round() {
    const poses = ${JSON.stringify(poses)}, start = performance.now();
    for (const pose of poses) if (!wasm.benchDraw(...pose)) throw new Error("no frame");
    return (performance.now() - start) / poses.length;
}
</script>`;

/**
 * @param {string} size
 * @returns {number} Milliseconds a frame.
 */
function nativeRound(size) {
    const words = `${LEVEL} --poses ${POSES} --scene level --size ${size} --cpu ${CPU} --rounds 2`;
    return JSON.parse(execFileSync("build/slat", ["bench", "--json", ...words.split(" ")]))[0].ms;
}

async function main() {
    await openSite();
    for (const name of ["chromium", "firefox"]) {
        const browser = await launch(name, scratch);
        const tab = await Tab.open(browser);
        await tab.visit(publish(PAGE, (page) => page));
        for (const size of ["960x540", "1920x1080"]) {
            await tab.run(`prepare(${size.replace("x", ",")})`);
            const [web, native] = [[], []];
            for (let turn = 0; turn < TURNS; turn++) {
                web.push(await tab.run("Math.min(round(), round())"));
                native.push(nativeRound(size));
            }
            // A shared host has slow spells, so each pair of turns gives a ratio.
            const ratios = web.map((ms, turn) => ms / native[turn]).sort((a, b) => a - b);
            console.log(
                `level   ${size.padEnd(9)} ${name.padEnd(8)} ${Math.min(...web).toFixed(3)} ms  ` +
                    `${CPU} ${Math.min(...native).toFixed(3)} ms  ` +
                    `${ratios[TURNS >> 1].toFixed(2)} times as long`,
            );
        }
        await browser.session.close();
        await browser.stop();
    }
    await closeSite();
}

main();
