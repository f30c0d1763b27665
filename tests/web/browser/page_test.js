// Plays exported pages: page_test.js [BROWSER...]. Screenshots are left in build/tests/web.
"use strict";

const assert = require("node:assert/strict");
const {execFileSync} = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const {it} = require("node:test");
const zlib = require("node:zlib");
const {LEVELS, checkReplay, levelsIn} = require("./replay.js");
const {exported, publish, scratch} = require("./site.js");
const {describeInBrowsers} = require("./suite.js");

const CASES = {
    ...require("./desk_cases.js"),
    ...require("./lesson_cases.js"),
    ...require("./phone_cases.js"),
    ...require("./save_cases.js"),
    ...require("./sound_cases.js"),

    async "says so when its level data is damaged"(tab) {
        const cut = zlib.deflateSync(levelsIn(exported()).subarray(0, -8)).toString("base64");
        await tab.visit(publish(exported().replace(LEVELS, `$1${cut}`)));
        await tab.until("probe.started");
        assert.match(await tab.run("notice.textContent"), /level data .* cut short/);
    },
};

describeInBrowsers("an exported page", () => CASES, (tab) => tab, () => {
    it("gives a replay's hashes in WebAssembly, with SIMD and without", async () => {
        const right = JSON.parse(fs.readFileSync("tests/game/replays/keep.json"));
        await checkReplay(exported(), "tests/game/replays/keep.replay", right);
    });

    it("gives the desktop's hashes for a whole game of several levels", async () => {
        const game = "builtin:lighthouse";
        const file = path.join(scratch, "lighthouse.replay");
        execFileSync("build/slat",
            ["simulate", game, "--script", "tests/levels/lighthouse.txt", "--record", file]);
        const right = JSON.parse(execFileSync("build/slat", ["replay", file, "--json"]));
        assert.equal(right.levels.length, 6);
        await checkReplay(exported(game), file, right);
    });
});
