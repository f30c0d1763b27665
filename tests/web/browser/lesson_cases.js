// The page that `slat explain` writes: its links and its text, and its layout on a phone.
"use strict";

const assert = require("node:assert/strict");
const {execFileSync} = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const {publish, scratch} = require("./site.js");

/** Places in explain_command. */
const BUTTONS = {forward: 3, build: 17, showMe: 18, topic: 19, mistake: 20, pane: 21};
const UPRIGHT = {width: 390, height: 664, density: 1.5};
const SIDEWAYS = {width: 844, height: 340, density: 1.5};
/** A line of this height has capitals as tall as those of a common font of 12. */
const LEAST_LINE = 15;

function lesson(...options) {
    const file = path.join(scratch, "lesson.html");
    execFileSync("build/slat", ["explain", "docs/lesson.txt", "--at", "3.3,4.2", "--angle", "-12",
        "--open", "0.5", "--columns", "320", ...options, "-o", file]);
    return publish(fs.readFileSync(file, "utf8"));
}

/** The page follows a change a little later. */
async function shown(tab) {
    await tab.run("probe.time += 400, probe.frames(1)");
    return tab.run("({link: location.hash, text: element('lesson-text').textContent})");
}

async function press(tab, name) {
    await tab.tap(await tab.run(`probe.lessonButton(${BUTTONS[name]})`));
}

async function assertReadable(tab) {
    const {scale} = await tab.run("({scale: probe.picture().scale})");
    assert.ok(await tab.run("probe.wasm.lessonLeastText()") / scale >= LEAST_LINE);
    const boxes = await tab.run("Array.from({length: 22}, (_, i) => probe.lessonButton(i))");
    const targets = [...boxes.filter(({width}) => width),
        await tab.run("element('lesson-switch').getBoundingClientRect()")];
    assert.equal(targets.length, 12);
    assert.deepEqual(targets.filter(({width, height}) => Math.min(width, height) < 44), []);
}

module.exports = {
    async "has each figure of the manual come alive as it comes into view"(tab) {
        await tab.visit(publish(fs.readFileSync("build/how-it-works.html", "utf8")));
        const figure = "document.querySelector('[alt*=half]:not([alt*=sweep])').parentNode";
        await tab.run(`${figure}.scrollIntoView()`);
        await tab.until(`${figure}.querySelector("iframe")?.contentDocument
            ?.getElementById("lesson-text")?.textContent.includes("Lands at: 0.325")`);
    },

    async "opens a lesson where its link says, follows each step, and ignores a bad link"(tab) {
        const page = lesson("--column", "150", "--step", "3");
        await tab.loadTitle(page);
        await tab.play("Right");
        const door = await shown(tab);
        assert.equal(door.link, "#at=3.3,4.2&angle=-12&size=320x180&column=150&step=4");
        assert.match(door.text, /^Walking column 150: step 4.*Lands at: 0.325\nOpen by: 0.500\n/s);

        const link = "#at=2.5,3.5&angle=0&fov=90&size=320x180&column=160&step=2&mistake=fisheye" +
            "&zoom=-1&walls=4,3&doors=4,2";
        await tab.loadTitle(lesson() + link);
        const built = await shown(tab);
        assert.equal(built.link, link);
        assert.match(built.text, /step 2 of 2.*Depth: 1.500/s);

        await tab.play("T 5 T");
        assert.deepEqual(await shown(tab), built);

        for (const bad of ["at=99,1", "column=5.5", "topic=<b>", "walls=1", "colour=3", "%"]) {
            await tab.run(`location.hash = ${JSON.stringify(bad)}`);
            await tab.until("probe.frames(1), notice.textContent.includes('link is ignored')");
            assert.deepEqual(await shown(tab), built);
            await tab.run("probe.time += 7000, probe.frames(1)");
        }

        // A German keyboard's plus, and a French one's minus.
        const keys = [["+", "BracketRight", /fisheye&walls/], ["-", "Digit6", /zoom=-1/]];
        for (const [key, code, zoom] of keys) {
            await tab.run(
                `dispatchEvent(new KeyboardEvent("keydown", {key: "${key}", code: "${code}"}))`);
            assert.match((await shown(tab)).link, zoom);
        }
    },

    async "has a lesson that a phone can read, and keeps its place as the phone turns"(tab) {
        await tab.loadTitle(lesson("--column", "150", "--step", "3"), UPRIGHT);
        await tab.tap({x: 2, y: 2});
        await press(tab, "forward");
        const before = await shown(tab);
        assert.match(before.text, /step 4 of/);
        await assertReadable(tab);
        await tab.keep("lesson-upright");
        await tab.resize(SIDEWAYS);
        assert.deepEqual(await shown(tab), before);
        await assertReadable(tab);
        await tab.keep("lesson-sideways");

        await press(tab, "mistake");
        await press(tab, "showMe");
        assert.match((await shown(tab)).link, /fov=120&.*mistake=fisheye/);
        await press(tab, "topic");
        assert.match((await shown(tab)).text, /^The floor/);
    },
};
