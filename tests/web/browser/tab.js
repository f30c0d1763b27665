// A page in a browser, and what a person can do to it. Each act returns once the page has had it.
"use strict";

const assert = require("node:assert/strict");
const {execFileSync} = require("node:child_process");
const {createHash} = require("node:crypto");
const fs = require("node:fs");
const {until} = require("./browsers.js");

const SIZE = {width: 640, height: 360};
/** WebDriver's characters for keys. A letter or digit stands for itself. */
const KEYS = {Space: " ", Tab: "\uE004", Enter: "\uE006", Ctrl: "\uE009", Esc: "\uE00C",
    Left: "\uE012", Up: "\uE013", Right: "\uE014", Down: "\uE015", Delete: "\uE017",
    Keypad2: "\uE01C", Keypad4: "\uE01E", Keypad6: "\uE020", Keypad8: "\uE022",
    F1: "\uE031", F5: "\uE035", F6: "\uE036", F9: "\uE039"};

/** @param {string} script As desktop.c reads it, but a bare key is pressed for one frame. */
function stepsOf(script) {
    return script.split(" ").flatMap((step) =>
        /^[A-Z]/.test(step) ? [`+${step}`, "1", `-${step}`] : [step]);
}

/**
 * The hashes of the frames that the desktop's code draws, or of a band of the rows of each.
 * @param {string} script
 * @param {string} [level]
 */
function onDesktop(script, level, top = 0, bottom = SIZE.height) {
    const bytes = execFileSync("build/tests/web/web-desktop",
        [`${SIZE.width}`, `${SIZE.height}`, ...level ? [level] : []],
        {input: stepsOf(script).join("\n"), maxBuffer: 1 << 28});
    const row = 4 * SIZE.width;
    assert.ok(bytes.length > 0);
    return Array.from({length: bytes.length / row / SIZE.height}, (_, i) => createHash("sha256")
        .update(bytes.subarray(row * SIZE.height * i).subarray(row * top, row * bottom))
        .digest("base64"));
}

class Tab {
    /** @param {{name: string, session: object, sendsTouches: boolean}} browser */
    static async open(browser) {
        const tab = new Tab();
        Object.assign(tab, {browser, session: browser.session, id: await browser.session.newTab()});
        return tab;
    }

    /**
     * @param {string} address
     * @param {{width: number, height: number, density?: number}} size
     */
    async visit(address, size = SIZE) {
        await this.session.activate(this.id);
        await this.session.navigate(this.id, address);
        await this.resize(size);
    }

    /** Visits a game, and draws its title. */
    async loadTitle(address, size = SIZE) {
        await this.visit(address, size);
        await this.until("probe.started");
        await this.run("probe.frames(1)");
    }

    /** The same, and starts a new game with no time spent, nor an event that the page would see. */
    async load(address, size = SIZE) {
        await this.loadTitle(address, size);
        await this.run("probe.passTitle()");
    }

    async resize({width, height, density = 1}) {
        await this.until("innerHeight > 0");
        await this.session.resize(this.id, width, height, density);
        await this.until(`innerHeight === ${height} && innerWidth <= Math.max(${width}, 480)`);
        if (!this.browser.sendsTouches) await this.run(`window.probe?.confine?.(${width})`);
    }

    /** @param {string} expression Its value, awaited, comes back as JSON. */
    async run(expression) {
        return JSON.parse(await this.session.evaluate(this.id,
            `(async () => JSON.stringify(await (${expression})) ?? "null")()`));
    }

    /** @param {string} expression */
    until(expression) {
        return until(() => this.run(expression), expression);
    }

    /**
     * @param {object} source Of input, with its actions.
     * @param {string} event The last that they cause.
     */
    async act(source, event) {
        const count = `probe.events.${event}`;
        const before = await this.run(count);
        await this.session.perform(this.id, [source]);
        await this.until(`${count} > ${before}`);
    }

    key(name, down) {
        const action = {type: down ? "keyDown" : "keyUp", value: KEYS[name] || name.toLowerCase()};
        return this.act({type: "key", id: "keys", actions: [action]}, action.type.toLowerCase());
    }

    /** @param {...object} actions */
    static mouse(...actions) {
        return {type: "pointer", id: "mouse", parameters: {pointerType: "mouse"}, actions};
    }

    static click(x, y) {
        return Tab.mouse({type: "pointerMove", x, y},
            {type: "pointerDown", button: 0}, {type: "pointerUp", button: 0});
    }

    click(x, y) {
        return this.act(Tab.click(x, y), "pointerdown");
    }

    /**
     * @param {"Down" | "Move" | "Up"} what
     * @param {{x: number, y: number}} at
     * @param {number} id Of the finger.
     */
    async touch(what, at, id = 1) {
        const [x, y] = [at.x, at.y].map(Math.round);
        const event = `pointer${what.toLowerCase()}`;
        if (!this.browser.sendsTouches) {
            await this.run(`probe.touch("${event}", ${JSON.stringify({x, y, id})})`);
            return;
        }
        const actions = [...what === "Up" ? [] : [{type: "pointerMove", x, y}],
            ...what === "Move" ? [] : [{type: `pointer${what}`, button: 0}]];
        const parameters = {pointerType: "touch"};
        await this.act({type: "pointer", id: `finger ${id}`, parameters, actions}, event);
    }

    /** @param {{x: number, y: number, width?: number, height?: number}} box */
    async tap({x, y, width = 0, height = 0}) {
        const at = {x: x + width / 2, y: y + height / 2};
        await this.touch("Down", at);
        await this.touch("Up", at);
        await this.run("probe.frames(1)");
    }

    /**
     * @param {string} script
     * @returns {Promise<string[]>} The hashes of the frames that it took.
     */
    async play(script) {
        const shots = [];
        for (const step of stepsOf(script)) {
            if (step === "shot") shots.push(await this.run("probe.shot()"));
            else if (/^[+-]/.test(step)) await this.key(step.slice(1), step[0] === "+");
            else await this.run(`probe.frames(${step})`);
        }
        return shots;
    }

    async isPlaying() {
        return Boolean(await this.run("probe.wasm.wantsMouse()"));
    }

    stored() {
        return this.run("JSON.parse(localStorage['slat-settings'])");
    }

    /** @param {string} name For a picture of all that a person would see. */
    async keep(name) {
        fs.writeFileSync(`build/tests/web/${this.browser.name}-${name}.png`,
            await this.session.screenshot(this.id), "base64");
    }

    async close() {
        const faults = await this.run(
            "location.protocol === 'http:' ? window.probe?.leave() : null");
        await this.session.closeTab(this.id);
        assert.deepEqual(faults || [], []);
    }
}

module.exports = {Tab, onDesktop};
