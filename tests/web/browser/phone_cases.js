// The page on a phone. What is to be tapped is found in the picture, as a person finds it.
"use strict";

const assert = require("node:assert/strict");
const levels = require("./levels.js");
const {exported, publish} = require("./site.js");
const {onDesktop} = require("./tab.js");

/** @typedef {import("./tab.js").Tab} Tab */
/** @typedef {{x: number, y: number, width: number, height: number}} Box In CSS pixels. */

const FINGER = 44;
const LEAVE_LESSON = 11;
const SIZES = {
    upright: {width: 390, height: 844, density: 1.5},
    sideways: {width: 844, height: 390, density: 1.5},
};
/** As the canvas holds them. */
const COLOURS = {button: 0xFF50362C, chosenRow: 0xFF2B2A2C, fog: 0xFFFF0000};

/**
 * @param {Tab} tab
 * @param {number} colour
 * @returns {Promise<Box[]>} Its patches, each of which must be large enough for a finger.
 */
async function targets(tab, colour) {
    const found = await tab.run(`probe.patches(${colour})`);
    found.forEach(assertLargeEnough);
    return found;
}

/** @param {Box} box */
function assertLargeEnough(box) {
    assert.ok(Math.min(box.width, box.height) >= FINGER, `too small: ${JSON.stringify(box)}`);
}

/**
 * @param {Tab} tab
 * @param {number} place Among the buttons that the game has drawn; below 0, from the last.
 */
async function tapButton(tab, place) {
    await tab.tap((await targets(tab, COLOURS.button)).at(place));
}

/**
 * @param {Tab} tab
 * @param {number} below The chosen row, in rows.
 */
async function tapRow(tab, below) {
    const [row] = await targets(tab, COLOURS.chosenRow);
    await tab.tap({...row, y: row.y + below * row.height, width: row.width / 3});
}

/**
 * Scrolls a list by three rows.
 * @param {Tab} tab
 * @param {Box} top Its first row.
 */
async function dragUp(tab, top) {
    const at = (rows) => ({x: top.x + 60, y: top.y + rows * top.height});
    await tab.touch("Down", at(3.7));
    await tab.touch("Move", at(0.3));
    await tab.touch("Up", at(0.3));
    await tab.play("1");
}

/**
 * @param {Tab} tab
 * @param {string} name
 */
async function tapControl(tab, name) {
    await tab.tap((await tab.run("probe.controls()")).find((each) => each.name === name));
}

/** The first touch is what tells a desktop's browser that there is a touch screen. */
async function start(tab, size, level) {
    await tab.load(publish(exported(level)), size);
    await tab.tap({x: size.width / 2 + 9, y: size.height / 2});
}

async function coversNothing(tab, size, way) {
    await start(tab, size, levels.crowded());
    await tab.play("20");
    await tab.keep(`${way}-crowded`);
    const controls = await tab.run("probe.controls()");
    const drawnIn = (box) => tab.run(`probe.areaOtherThan(${JSON.stringify(box)}, ${COLOURS.fog})`);
    assert.ok(await drawnIn({x: 0, y: 0, ...size}) > 30000, "the HUD and the message show");
    assert.equal(controls.length, 7);
    for (const box of controls) {
        assertLargeEnough(box);
        assert.equal(await drawnIn(box), 0, `${box.name || "the stick"} covers something`);
    }
}

async function worksTheMenus(tab, size, way) {
    await start(tab, size);
    await tab.keep(`${way}-play`);
    await tapControl(tab, "menu");
    await tab.keep(`${way}-pause`);
    const [top] = await targets(tab, COLOURS.chosenRow);
    await tapRow(tab, 2);
    await tapRow(tab, 1);
    await tab.keep(`${way}-settings`);
    await tapButton(tab, -2);
    assert.deepEqual((await tab.stored()).values, {volume: 75});
    await tapButton(tab, -1);

    await tapRow(tab, 1);
    const [row] = await targets(tab, COLOURS.chosenRow);
    const list = await tab.play("shot");
    await tab.keep(`${way}-keys`);
    await tapRow(tab, 0);
    await tab.keep(`${way}-listening`);
    await tapButton(tab, -1);
    assert.deepEqual(await tab.play("shot"), list);

    // Dragging three rows up leaves the fourth at the top, and chosen.
    await dragUp(tab, row);
    await tapButton(tab, -2);
    assert.deepEqual((await tab.stored()).keys, {step_right: []});
    await tapButton(tab, -1);
    if (way === "sideways") await dragUp(tab, top);
    await tapRow(tab, 4);
    await tab.keep(`${way}-new-game`);
    assert.ok(!await tab.isPlaying());
    await tapRow(tab, 1);
    assert.ok(await tab.isPlaying());

    await tapControl(tab, "explain");
    await tab.play("30");
    await tab.keep(`${way}-rays`);
    assert.ok(!await tab.isPlaying());
    await tab.tap(await tab.run(`probe.lessonButton(${LEAVE_LESSON})`));
    assert.ok(await tab.isPlaying());
}

async function goesOnAfterTheEnd(tab, size, way) {
    await start(tab, size, levels.deadly());
    await tab.until("probe.frames(25), !probe.controls().length");
    await tab.keep(`${way}-death`);
    await tapButton(tab, 0);
    assert.deepEqual(await tab.run("probe.controls().map(({name}) => name || 'stick')"),
        ["plan", "explain", "menu", "stick", "use"], "with no weapon, no button is for one");

    await start(tab, size, levels.nearExit());
    await tab.play("+W 140 -W");
    await tab.keep(`${way}-tally`);
    await tapButton(tab, 0);
    assert.ok(await tab.isPlaying());
}

/** @type {Record<string, (tab: Tab) => Promise<void>>} */
module.exports = {
    async "walks by a finger, and turns by another"(tab) {
        await tab.load(publish(exported(levels.hall())));
        await tab.touch("Down", {x: 100, y: 300});
        await tab.touch("Move", {x: 100, y: 230});
        await tab.play("20");
        // The rows between the title and the hints, which a touch screen lays out differently.
        assert.deepEqual([await tab.run("probe.shot(150, 300)")],
            onDesktop("+W 20 shot", levels.hall(), 150, 300));
        await tab.touch("Up", {x: 100, y: 230});
        const ahead = await tab.play("200 shot");
        await tab.touch("Down", {x: 400, y: 150}, 2);
        await tab.touch("Move", {x: 440, y: 150}, 2);
        await tab.touch("Up", {x: 440, y: 150}, 2);
        assert.notDeepEqual(await tab.play("1 shot"), ahead);
        await tab.resize({width: 500, height: 800});
        assert.equal(await tab.run("probe.frames(1), probe.image().data.length"), 500 * 800 * 4);
    },
};

for (const [way, size] of Object.entries(SIZES)) {
    Object.assign(module.exports, {
        [`covers nothing with its buttons, ${way}`]: (tab) => coversNothing(tab, size, way),
        [`works every menu by touch, ${way}`]: (tab) => worksTheMenus(tab, size, way),
        [`goes on by touch after a death or a win, ${way}`]: (tab) =>
            goesOnAfterTheEnd(tab, size, way),
    });
}
