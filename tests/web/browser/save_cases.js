// Saved games in the page. Each case is given a new tab.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const levels = require("./levels.js");
const {exported, publish} = require("./site.js");
const {onDesktop} = require("./tab.js");

/** Frames after which every passing line of text has gone. */
const QUIET = 400;
const REFUSE_STORAGE = `<script>Object.defineProperty(window, "localStorage",
    {get() { throw new DOMException("Refused", "SecurityError"); }})</script>`;
const FILL_STORAGE = `Storage.prototype.setItem = () => {
    throw new DOMException("Full", "QuotaExceededError"); }, 0`;

/** @param {import("./tab.js").Tab} tab */
function savesIn(tab) {
    return tab.run("Object.entries(localStorage).filter(([key]) => key.startsWith('slat-save '))");
}

/** @type {Record<string, (tab: import("./tab.js").Tab) => Promise<void>>} */
module.exports = {
    async "is saved, reloaded and continued"(tab) {
        const address = publish(exported(levels.hall()));
        const [before, after] = ["+W 30 -W +Left 9 -Left 20", `${QUIET} +W 20 -W 20 shot`];
        await tab.load(address);
        await tab.play(`${before} F6 2 +S 15 -S`);
        await tab.loadTitle(address);
        await tab.keep("continue");
        const continued = await tab.play(`Enter ${after}`);
        assert.deepEqual(continued, onDesktop(`${before} ${after}`, levels.hall()));
        assert.notDeepEqual(continued, onDesktop(after, levels.hall()));
    },

    async "continues from the level that was reached, which another game does not"(tab) {
        const address = publish(exported(levels.nearExit()));
        await tab.load(address);
        const reached = await tab.play(`+W 20 -W 200 Enter ${QUIET} shot`);
        assert.equal((await savesIn(tab)).length, 1);
        await tab.loadTitle(address);
        assert.deepEqual(await tab.play(`Enter ${QUIET} shot`), reached);

        await tab.load(publish(exported(levels.hall())));
        assert.deepEqual(await tab.play("F9 5 shot"), onDesktop("F9 5 shot", levels.hall()));
    },

    async "keeps a damaged save, and offers its level's start"(tab) {
        const address = publish(exported(levels.hall()));
        await tab.load(address);
        await tab.play("+W 30 -W F6 2");
        const [[key, text]] = await savesIn(tab);
        const damaged = text.slice(0, -400);
        await tab.run(`localStorage[${JSON.stringify(key)}] = "${damaged}"`);
        await tab.loadTitle(address);
        await tab.play("Enter 2");
        assert.ok(!await tab.isPlaying());
        await tab.keep("damaged-save");
        assert.deepEqual(await tab.play(`Enter ${QUIET} shot`),
            onDesktop(`${QUIET} shot`, levels.hall()));
        assert.equal(Object.fromEntries(await savesIn(tab))[key], damaged);
    },

    async "keeps high scores, and sets a damaged table aside"(tab) {
        const address = publish(exported(levels.scored()));
        /** @param {string} name */
        const win = async (name) => {
            await tab.load(address);
            await tab.play(`+W 20 -W 200 Enter 30 ${name} Enter 5`);
            await tab.keep("high-scores");
            return (await savesIn(tab)).sort();
        };
        await win("A B");
        const [[key, table]] = await win("C");
        assert.match(atob(table), /^SLATSCOR[^]*ab\0[^]*c\0/i);

        await tab.run(`localStorage.setItem(${JSON.stringify(key)}, "bad"), 0`);
        const [[, aside], [, fresh]] = await win("D");
        assert.equal(atob(fresh).charCodeAt(10), 1);
        assert.equal(aside, "bad");
    },

    async "opens what release 1.1 stored: a save with its plan, scores and settings"(tab) {
        const folder = "tests/compatibility/1.1/browser";
        const level = `${folder}/level.yaml`;
        const address = publish(exported(level));
        const items = fs.readFileSync(`${folder}/local-storage.json`, "utf8")
            .replace(/\/game\.html/g, new URL(address).pathname);
        await tab.loadTitle(address);
        await tab.run(`Object.entries(${items}).forEach((item) => localStorage.setItem(...item))`);
        await tab.loadTitle(address);
        const before = "+Right 25 -Right +W 30 -W +Left 25 -Left 20";
        const after = (forward) => `${QUIET} Tab 2 shot Tab +${forward} 5 -${forward} shot`;
        assert.deepEqual(await tab.play(`Enter ${after("I")}`),
            onDesktop(`${before} ${after("W")}`, level));

        await tab.loadTitle(address);
        await tab.play("Down Enter +W 120 -W 200 Enter 30 C Enter 5");
        const [, table] = (await savesIn(tab)).find(([key]) => key.includes(" scores "));
        assert.match(atob(table), /ab\0Frozen page\0[^]*c\0/i);
    },

    async "plays with storage refused, and says that it cannot save"(tab) {
        const page = exported(levels.hall()).replace("</head>", `</head>${REFUSE_STORAGE}`);
        await tab.load(publish(page));
        const walk = `+W 30 -W ${QUIET} shot`;
        assert.deepEqual(await tab.play(walk), onDesktop(walk, levels.hall()));
        const told = await tab.play("F6 5 shot");
        assert.deepEqual(told, onDesktop(`${walk} F6 5 shot`, levels.hall()).slice(1));
        assert.notDeepEqual(told, onDesktop(`${walk} 6 shot`, levels.hall()).slice(1));
        await tab.keep("cannot-save");
    },

    async "keeps the last save when storage is full"(tab) {
        await tab.load(publish(exported(levels.hall())));
        await tab.play("F6 2");
        const kept = await savesIn(tab);
        await tab.run(FILL_STORAGE);
        const script = `+W 30 -W ${QUIET} F6 5 shot`;
        assert.deepEqual(await tab.play(script), onDesktop(script, levels.hall()));
        assert.deepEqual(await savesIn(tab), kept);
    },
};
