// The page's music and ambient sound, from a file and with no server.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const {pathToFileURL} = require("node:url");
const {exported, withProbe, write} = require("./site.js");

/** Each of tones/ is 75 periods of a cosine of 240 Hz, at half of full scale. */
const PITCH = 240;
const PERIODS = 75;
/** How far each may stray from it, as a share. As libsndfile reads it, the MP3 does by 0.086. */
const TOLERANCES = {wav: 0.001, flac: 0.001, ogg: 0.02, mp3: 0.1, opus: 0.03};
/** Opus blurs the two periods at each end of the file, by 0.21 as libsndfile reads it. */
const BLUR = {opus: 0.2};
const ENOUGH =
    "probe.frames(1), probe.played.reduce((sum, {node}) => sum + node.buffer.duration, 0) > 1.2";

/**
 * @param {Tab} tab
 * @param {string} name
 * @param {string} keys
 */
async function open(tab, name, keys) {
    for (const kind of Object.keys(TOLERANCES)) {
        write(kind, fs.readFileSync(path.join(__dirname, "tones", `tone.${kind}`)));
    }
    const page = exported(write(`${name}.yaml`, `slat: 1\n${keys}\ngrid: "#E.#"\n`));
    await tab.load(pathToFileURL(write(`${name}.html`, withProbe(page))).href);
    // With no sound card, Firefox never starts.
    if (tab.browser.name === "firefox") {
        await tab.run(
            "!Object.defineProperty(AudioContext.prototype, 'state', {value: 'running'})");
    }
    await tab.play("Z");
}

/**
 * @param {Tab} tab
 * @param {string} kind
 */
async function assertUnbroken(tab, kind) {
    const samples = await tab.run("probe.rendered(1.2)");
    const pace = 2 * Math.PI * PITCH * 1.2 / samples.length;
    const worst = samples.reduce((most, sample, i) => {
        const isAtJoin = (pace * i / 2 / Math.PI + 2) % PERIODS < 4;
        const blur = isAtJoin && BLUR[kind] || 0;
        return Math.max(most, Math.abs(2 * sample - Math.cos(pace * i)) - blur);
    }, 0);
    assert.ok(worst < TOLERANCES[kind], `${kind} strays by ${worst}`);
    assert.deepEqual(await tab.run("probe.faults"), []);
}

module.exports = {
    async "loops music of each format with no gap"(tab) {
        for (const kind of Object.keys(TOLERANCES)) {
            await open(tab, `music-${kind}`, `music: ${kind}`);
            await tab.until(ENOUGH);
            await assertUnbroken(tab, kind);
        }
    },

    async "plays an AdLib tune"(tab) {
        // A sine of 580 * 49716 / 2 ** 16 = 440 Hz, for 350 ticks.
        const commands = ["00000000", "23210000", "63F00000", "A0440000", "B0325E01"];
        write("a.wlf", Buffer.from(commands.join(""), "hex"));
        await open(tab, "music-wlf", "music: a.wlf");
        await tab.until(ENOUGH);
        const samples = await tab.run("probe.rendered(1.2)");
        const rises = samples.filter((sample, i) => sample > 0.1 && samples[i - 1] <= 0.1).length;
        assert.ok(Math.abs(rises - 1.2 * 440) <= 4, `${rises} periods`);
    },

    async "keeps its music through a restart, and suspends it in a hidden tab"(tab) {
        await open(tab, "music-wav", "music: wav");
        await tab.until(ENOUGH);
        await tab.play("Esc Up Up Enter 60");
        assert.equal(await tab.run("new Set(probe.played.map(({node}) => node.context)).size"), 1);
        assert.equal(await tab.run("probe.sounds.suspended"), 0);
        await tab.run("Object.defineProperty(document, 'hidden', {value: true}), " +
            "document.dispatchEvent(new Event('visibilitychange'))");
        assert.equal(await tab.run("probe.sounds.suspended"), 2);
    },

    async "loops a compressed ambient sound until the menu opens"(tab) {
        await open(tab, "ambient", "tiles: {'.': {ambient: ogg}}");
        await tab.until("probe.frames(1), probe.played.length === 1");
        await assertUnbroken(tab, "ogg");
        assert.equal(await tab.run("probe.sounds.stopped"), 0);
        await tab.play("Esc");
        assert.equal(await tab.run("probe.sounds.stopped"), 1);
    },

    async "is silent, and plays on, where the browser lacks a format"(tab) {
        await open(tab, "lacking", "on_start: [{wait: 1}, {music: ogg}]");
        await tab.run("delete window.AudioDecoder, " +
            "!(BaseAudioContext.prototype.decodeAudioData = " +
            "() => Promise.reject(probe.refused = new Error('No such codec')))");
        await tab.until("probe.frames(10), Boolean(probe.refused)");
        await tab.play("5");
        assert.ok(await tab.isPlaying());
        assert.deepEqual(await tab.run("[probe.played, probe.faults]"), [[], []]);
    },
};
