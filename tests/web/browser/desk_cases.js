// The page at a desk: keys, mouse, pads, sound and settings. Each case is given a new tab.
"use strict";

const assert = require("node:assert/strict");
const {pathToFileURL} = require("node:url");
const levels = require("./levels.js");
const {exported, publish, write} = require("./site.js");
const {Tab, onDesktop} = require("./tab.js");

const CAPTURED = "Boolean(document.pointerLockElement)";
const SETTINGS_PAGE = "Esc Down Down Enter";

/** @param {string} [level] */
function pageOf(level) {
    return publish(exported(level));
}

/** @param {Tab} tab */
async function captureMouse(tab) {
    await tab.until("document.hasFocus()");
    const changes = await tab.run("probe.events.pointerlockchange");
    await tab.click(300, 200);
    await tab.until(`${CAPTURED} && probe.events.pointerlockchange > ${changes}`);
    await tab.play("1");
}

/** @param {Tab} tab As the browser does for Esc. */
async function takeMouseAway(tab) {
    await tab.run("document.exitPointerLock()");
    await tab.until("!probe.wasm.wantsMouse()");
    await tab.play("1");
}

/**
 * @param {Tab} tab
 * @param {({axes: number[], count: number, pressed?: number, mapping?: string} | null)[]} pads
 */
function plugIn(tab, pads) {
    const made = pads.map((pad, index) => pad && {mapping: "standard", ...pad, index,
        buttons: Array.from({length: pad.count}, (_, i) => ({pressed: i === pad.pressed}))});
    return tab.run(`probe.pads = ${JSON.stringify(made)},
        dispatchEvent(new Event("gamepadconnected"))`);
}

/** @type {Record<string, (tab: Tab) => Promise<void>>} */
module.exports = {
    async "plays from a file, by the browser's own clock"(tab) {
        await tab.visit(pathToFileURL(write("plain.html", exported())).href);
        await tab.until("notice.hidden");
        await tab.keep("title");
        await tab.session.perform(tab.id, [{type: "key", id: "keys",
            actions: [{type: "keyDown", value: " "}, {type: "keyUp", value: " "}]}]);
        await tab.session.perform(tab.id, [Tab.click(300, 150)]);
        await tab.until("document.pointerLockElement || /Click/.test(notice.textContent)");
        await tab.keep("start");
    },

    async "opens on its title, under the game's name and icon, and talks"(tab) {
        await tab.loadTitle(pageOf(write("titled.yaml", `
            window_name: <b>Mine</b>
            icon: "#ff8000"
            show: {plan: false}
            on_start: [{wait: 0.2}, {say: Hello, choices: [{text: A}, {text: B}]}]
            grid: "#E.#"`)));
        assert.equal(await tab.run("document.title"), "<b>Mine</b>");
        assert.deepEqual(await tab.run(`(async () => {
            const icon = Object.assign(new Image(), {src: document.querySelector("link").href});
            await icon.decode();
            const context = document.createElement("canvas").getContext("2d");
            context.drawImage(icon, 0, 0);
            return [...context.getImageData(0, 0, 1, 1).data];
        })()`), [255, 128, 0, 255]);
        assert.deepEqual(
            await tab.run("[...bar.children].map((button) => button.hidden)"),
            [true, false, false]);
        await tab.play("30");
        assert.ok(!await tab.isPlaying());
        await tab.play("Enter 40");
        assert.ok(await tab.run("probe.wasm.isReading() && notice.hidden"));
        await tab.click(320, 300);
        await tab.play("2");
        assert.ok(await tab.isPlaying() && !await tab.run("probe.wasm.isReading()"));
    },

    async "draws play, the plan, the teaching view and the menu as the desktop does"(tab) {
        const script = "shot +W 30 +Right 10 -Right -W F 4 shot Tab shot Tab " +
            "T 60 shot Space 110 shot +1 -1 Left shot +3 -3 1 shot T 3 shot Esc Down shot";
        await tab.load(pageOf());
        assert.deepEqual(await tab.play(script), onDesktop(script));
        await tab.keep("menu");
    },

    async "goes on to the next level, and keeps a name as text"(tab) {
        const script = "+W 90 -W shot Enter Enter 5 shot";
        await tab.load(pageOf(levels.nearExit()));
        assert.equal(await tab.run("document.title"), levels.ODD_NAME);
        assert.deepEqual(await tab.play(script), onDesktop(script, levels.nearExit()));
    },

    async "gives up pixels on a slow machine, but not in the teaching view"(tab) {
        const widthAfter = (script) => tab.play(script).then(() => tab.run("probe.image().width"));
        await tab.load(pageOf(levels.hall()), {width: 1280, height: 720});
        await tab.run("performance.now = () => 0");
        assert.equal(await widthAfter("25"), 1280);
        await tab.run("probe.clock = 0, performance.now = () => probe.clock += 30");
        assert.equal(await widthAfter("65"), 960);
        assert.equal(await widthAfter("T"), 1280);
    },

    async "walks and turns by the keypad"(tab) {
        const script = (up, right, down, left) =>
            `+${up} 20 -${up} +${right} 9 -${right} +${down} 5 -${down} +${left} 4 shot -${left}`;
        await tab.load(pageOf(levels.hall()));
        assert.deepEqual(await tab.play(script("Keypad8", "Keypad6", "Keypad2", "Keypad4")),
            onDesktop(script("Up", "Right", "Down", "Left"), levels.hall()));
    },

    async "does not fire by Ctrl, and keeps Ctrl+R from the browser in play alone"(tab) {
        const isKept = (code) => tab.run(`!document.body.dispatchEvent(new KeyboardEvent("keydown",
            {code: "${code}", ctrlKey: true, bubbles: true, cancelable: true}))`);
        await tab.load(pageOf());
        assert.deepEqual(await tab.play("40 +Ctrl 5 shot"), onDesktop("45 shot"));
        await tab.play("R F5");
        assert.ok(await tab.run("probe.lastKey.defaultPrevented"));
        await tab.run("probe.wasm.pause()");
        assert.ok(await isKept("KeyR"), "Ctrl is still down as play stops");
        await tab.play("-Ctrl Esc");
        assert.ok(!await isKept("KeyR"));
    },

    async "captures the mouse, and opens the menu when the browser takes it away"(tab) {
        await tab.load(pageOf(levels.hall()));
        assert.match(await tab.run("notice.textContent"), /Click/);
        await captureMouse(tab);
        const ahead = await tab.play("shot");
        await tab.act(Tab.mouse({type: "pointerMove", x: 340, y: 200}), "pointermove");
        assert.notDeepEqual(await tab.play("1 shot"), ahead, "the view turns");
        await tab.play("T");
        await tab.until(`!${CAPTURED}`);
        await tab.play("T");
        await tab.until(`probe.frames(1), ${CAPTURED} && probe.wasm.wantsMouse()`);
        await takeMouseAway(tab);
        await tab.play("Down");
        assert.ok(!await tab.isPlaying(), "a key would end a mere pause, but not the menu");
    },

    async "waits for the mouse while the browser refuses it"(tab) {
        await tab.load(pageOf(levels.hall()));
        await captureMouse(tab);
        await takeMouseAway(tab);
        await tab.run(`document.querySelector("canvas").requestPointerLock = () =>
            void document.dispatchEvent(new Event("pointerlockerror"))`);
        await tab.play("Enter 50");
        assert.ok(!await tab.isPlaying());
        await tab.run("delete document.querySelector('canvas').requestPointerLock");
        await tab.play("15");
        await tab.until(CAPTURED);
        await tab.play("1");
        assert.ok(await tab.isPlaying());
    },

    async "reads every pad, however few its axes and buttons"(tab) {
        const idle = {axes: [0, 0, 0, 0], count: 17};
        const pedals = {axes: [-1, 1, -1, -1], count: 0, mapping: ""};
        await tab.load(pageOf(levels.hall()));
        await plugIn(tab, [idle, null, pedals, {axes: [0, -1], count: 10}]);
        assert.deepEqual(await tab.play("20 shot"), onDesktop("+W 20 shot", levels.hall()));

        await plugIn(tab, [{axes: [0, 0], count: 4, mapping: ""}]);
        const still = await tab.play("200 shot");
        await plugIn(tab, [{axes: [1, 0], count: 4, mapping: ""}]);
        assert.notDeepEqual(await tab.play("5 shot"), still, "a lone stick turns");
        await plugIn(tab, [idle, {axes: [], count: 4, pressed: 2, mapping: ""}]);
        await tab.play("1");
        assert.ok(!await tab.isPlaying(), "the third of four buttons opens the menu");
    },

    async "plays sounds, and stops them at a restart and a new game"(tab) {
        await tab.load(pageOf(levels.echoing()));
        // With no sound card, Firefox never starts.
        if (tab.browser.name === "firefox") {
            await tab.run(
                "!Object.defineProperty(AudioContext.prototype, 'state', {value: 'running'})");
        }
        for (const choice of ["Up Up Enter", "Up Enter Down Enter"]) {
            await tab.play("+F");
            await tab.until("probe.frames(5), probe.sounds.started > probe.sounds.stopped");
            await tab.play("-F Esc");
            const {started, stopped} = await tab.run("probe.sounds");
            assert.ok(started > stopped);
            await tab.play(choice);
            assert.deepEqual(await tab.run("probe.sounds"),
                {started, stopped: started, suspended: 0});
        }
    },

    async "has the fullscreen setting follow the browser"(tab) {
        const setting = "probe.frames(1), probe.wasm.setting(10)";
        await tab.load(pageOf(levels.hall()));
        // As the window changes size under the mouse, that would choose another row of the menu.
        await tab.run("addEventListener('mousemove', (event) => event.stopPropagation(), true)");
        // It must not depend on having a key.
        await tab.play(`F1 Up Up Up Up Delete F1 ${SETTINGS_PAGE} Up Up Enter`);
        await tab.until("Boolean(document.fullscreenElement)");
        assert.equal(await tab.run(setting), 1);
        await tab.run("document.exitFullscreen()");
        await tab.until(`(${setting}) === 0`);

        await tab.run("document.documentElement.requestFullscreen = undefined");
        await tab.play("Enter");
        assert.equal(await tab.run(setting), 0);
        assert.match(await tab.run("notice.textContent"), /does not allow fullscreen/);
    },

    async "opens release 1.0's settings whole, and starts without those it cannot read"(tab) {
        const page = pageOf();
        const stored = {values: {volume: 0, crosshair: 1, fullscreen: 1, later: 1},
            keys: {forward: ["I", "No such key"], fire: ["Mouse Left", "Ctrl", "F", "Pad RT"]}};
        await tab.load(page);
        await tab.run(`localStorage["slat-settings"] = '${JSON.stringify(stored)}'`);
        await tab.load(page);
        assert.deepEqual(await tab.play("+I 40 -I Ctrl 4 shot"), onDesktop("+W 40 -W F 4 shot"));
        await tab.play(`${SETTINGS_PAGE} Right`);
        assert.deepEqual(await tab.stored(), {...stored, values: {...stored.values, skill: 3}});

        await tab.run("localStorage['slat-settings'] = '{'");
        await tab.load(page);
        assert.deepEqual(await tab.play("shot"), onDesktop("shot"));
    },

    async "does not write over what another tab has set"(tab) {
        const page = pageOf(levels.hall());
        await tab.load(page);
        const other = await Tab.open(tab.browser);
        await other.load(page);
        await other.play(`${SETTINGS_PAGE} Down Left F1 Enter I Down Enter K`);

        await tab.session.activate(tab.id);
        await tab.until("/K/.test(localStorage['slat-settings'])");
        await tab.play(`${SETTINGS_PAGE} Right F1 Enter K Enter A`);
        await tab.keep("binding");
        const {values, keys} = await tab.stored();
        assert.deepEqual(values, {volume: 65, skill: 3});
        assert.deepEqual(keys,
            {forward: ["Pad Up", "I", "K", "A"], back: ["S", "Down", "Pad Down"], step_left: []});
        await other.close();
    },

    async "waits for a click in another page's frame"(tab) {
        const game = "frames[0].probe";
        const isPlaying = () => tab.run(`${game}.frames(2), ${game}.wasm.wantsMouse()`);
        await tab.visit(publish(`<!DOCTYPE html><body style="height: 200vh; margin: 0">
            <input id="field"><script>field.focus()</script>
            <iframe src="${pageOf(levels.hall())}" width="480" height="300"></iframe>`));
        await tab.until(`${game}?.started`);
        assert.ok(!await isPlaying());
        assert.equal(await tab.run("document.activeElement.id"), "field");
        await tab.keep("frame");

        const scroll = {type: "scroll", x: 300, y: 150, deltaX: 0, deltaY: 60};
        await tab.session.perform(tab.id, [{type: "wheel", id: "wheel", actions: [scroll]}]);
        await tab.until(`${game}.events.wheel && scrollY > 0`);
        assert.ok(!await isPlaying());
        await tab.session.perform(tab.id, [Tab.click(300, 150)]);
        await tab.until(`${game}.events.mousedown`);
        assert.ok(await isPlaying());
        assert.deepEqual(await tab.run(`${game}.faults`), []);
    },
};
