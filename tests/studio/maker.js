// The studio in a browser, and what a person can do to it. Each act returns once the page shows it.
"use strict";

const assert = require("node:assert/strict");
const {execFileSync} = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const {publish, scratch} = require("../web/browser/site.js");
const {Tab} = require("../web/browser/tab.js");

const LAPTOP = {width: 1366, height: 768};
const PROBE = `<script>${fs.readFileSync(path.join(__dirname, "probe.js"))}</script>`;
/** WebDriver's characters for keys. A letter stands for itself. */
const KEYS = {
    Space: " ",
    Backspace: "\uE003",
    Tab: "\uE004",
    Enter: "\uE006",
    Shift: "\uE008",
    Ctrl: "\uE009",
    Alt: "\uE00A",
    Esc: "\uE00C",
    End: "\uE010",
    Home: "\uE011",
    Left: "\uE012",
    Up: "\uE013",
    Right: "\uE014",
    Down: "\uE015",
    Delete: "\uE017",
};
const json = JSON.stringify;

/** @type {Map<string, string>} */
const addresses = new Map();

/**
 * @param {string} [level] The game that is in the page.
 * @param {string} [script] It runs before the studio does.
 */
function studioAddress(level = "", script = "") {
    if (!addresses.has(level + script)) {
        const file = path.join(scratch, "studio.html");
        execFileSync("build/slat", ["studio", ...(level ? [level] : []), "-o", file]);
        addresses.set(
            level + script,
            publish(fs.readFileSync(file, "utf8"), (page) =>
                page.replace("</head>", () => `${PROBE}<script>${script}</script></head>`),
            ),
        );
    }
    return addresses.get(level + script);
}

class Maker {
    /** @param {Tab} tab */
    constructor(tab) {
        this.tab = tab;
    }

    /** @param {string} expression */
    run(expression) {
        return this.tab.run(expression);
    }

    async visit(address, size = LAPTOP) {
        await this.tab.visit(address, size);
        await this.tab.until("window.studio && !document.getElementById('loading')");
        await this.run("probe.settle()");
    }

    /** @param {string} name Of a card among the games. */
    async start(name = "Empty room", {size = LAPTOP, script = ""} = {}) {
        await this.visit(studioAddress("", script), size);
        if (!(await this.run("studio.dialogs.length"))) await this.click("Games");
        await this.click(name);
        await this.tab.until("!document.querySelector('dialog')");
        await this.run("probe.settle()");
    }

    /** @param {...object} sources */
    async perform(...sources) {
        await this.tab.session.perform(this.tab.id, sources);
        await this.run("probe.settle()");
    }

    /** @param {string} name As probe.find takes it. */
    async find(name) {
        const find = `probe.middleOf(probe.find(${json(name)}))`;
        const at = await this.run(`(async () => {
            for (let i = 0; i < 200 && !${find}; i++) await probe.settle();
            return ${find};
        })()`);
        if (!at) await this.keep("failure");
        assert.ok(at, `there is no "${name}"`);
        return at;
    }

    /** @param {...string} names */
    async click(...names) {
        for (const name of names) {
            const {x, y} = await this.find(name);
            await this.perform(Tab.click(x, y));
        }
    }

    /** @param {string} chords Such as "Ctrl+z Enter". "Shift+Left,Up" holds Shift for both. */
    press(chords) {
        const actions = chords.split(" ").flatMap((chord) => {
            const held = chord.split("+");
            /** @type {(type: string) => (key: string) => object} */
            const action = (type) => (key) => ({type, value: KEYS[key] ?? key});
            const struck = held
                .pop()
                .split(",")
                .flatMap((key) => ["keyDown", "keyUp"].map((type) => action(type)(key)));
            return [...held.map(action("keyDown")), ...struck, ...held.map(action("keyUp"))];
        });
        return this.perform({type: "key", id: "keys", actions});
    }

    /** @param {string} text */
    write(text) {
        return this.perform({
            type: "key",
            id: "keys",
            actions: [...text].flatMap((value) => [
                {type: "keyDown", value},
                {type: "keyUp", value},
            ]),
        });
    }

    /**
     * @param {string} name
     * @param {string} text It replaces what the field has.
     */
    async type(name, text, then = "Enter") {
        await this.click(name);
        await this.press("Ctrl+a");
        await this.write(text);
        if (then) await this.press(then);
    }

    /**
     * No driver can reach into the list that a select opens.
     * @param {string} name
     * @param {string} option Its value, or the start of its text.
     */
    async choose(name, option) {
        await this.find(name);
        assert.ok(
            await this.run(`((list, wanted) => {
            const found = [...list.options].find((each) => each.value === wanted) ??
                [...list.options].find((each) => each.text.startsWith(wanted));
            list.dispatchEvent(new Event("pointerdown"));
            list.value = found?.value;
            list.dispatchEvent(new Event("change", {bubbles: true}));
            return probe.settle().then(() => Boolean(found));
        })(probe.find(${json(name)}), ${json(option)})`),
            `"${name}" has no "${option}"`,
        );
    }

    /**
     * @param {{x: number, y: number}[]} pixels
     * @param {string} pointerType
     */
    stroke(pixels, pointerType = "mouse", button = 0) {
        const [first, ...rest] = pixels.map((at) => ({type: "pointerMove", ...at}));
        return this.perform({
            type: "pointer",
            id: pointerType,
            parameters: {pointerType},
            actions: [first, {type: "pointerDown", button}, ...rest, {type: "pointerUp", button}],
        });
    }

    /** @param {[number, number][]} cells */
    pixelsOf(cells) {
        return this.run(`${json(cells)}.map((cell) => probe.pixelOf(cell))`);
    }

    /** @param {...[number, number]} cells One is a click on the plan, and more are a drag. */
    async drag(...cells) {
        await this.stroke(await this.pixelsOf(cells));
    }

    /** @param {Record<string, Buffer | string>} files */
    async drop(files) {
        await this.run("void (studio.update({notice: null}), window.before = studio.project)");
        await this.run(
            `probe.drop(${json(
                Object.entries(files).map(([name, bytes]) => [
                    name,
                    Buffer.from(bytes).toString("base64"),
                ]),
            )})`,
        );
        await this.tab.until("studio.notice || studio.project !== before");
        await this.run("probe.settle()");
    }

    /** @returns {Promise<{file: string, bytes: Buffer}>} The next one, which it keeps in a file. */
    async download() {
        await this.tab.until("probe.downloads.length");
        const [name, text] = await this.run(`(async ({name, blob}) =>
            [name, await probe.base64Of(blob)])(probe.downloads.shift())`);
        const file = path.join(fs.mkdtempSync(path.join(scratch, "download")), name);
        fs.writeFileSync(file, text, "base64");
        return {file, bytes: fs.readFileSync(file)};
    }

    /** @param {string} [file] The current level, if there is none. */
    text(file) {
        return this.run(
            `studio.core.textOf(studio.project.files, ${json(file)} ?? studio.project.current)`,
        );
    }

    /** @returns {Promise<string[]>} */
    async rows() {
        return (await this.text())
            .match(/^grid: \|\n((?: .*\n?)*)/m)[1]
            .trim()
            .split(/\s+/);
    }

    notice() {
        return this.run("document.querySelector('.notice')?.textContent ?? ''");
    }

    stored() {
        return this.tab.until("document.querySelector('.status').textContent.startsWith('Stored')");
    }

    /** @param {string} name */
    async keep(name) {
        fs.mkdirSync("build/tests/studio", {recursive: true});
        fs.writeFileSync(
            `build/tests/studio/${this.tab.browser.name}-${name}.png`,
            await this.tab.session.screenshot(this.tab.id),
            "base64",
        );
    }
}

module.exports = {Maker, studioAddress};
