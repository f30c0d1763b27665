// Unpacks the module and its levels from the page.
"use strict";
/* global recallSettings */
/* exported Engine, element */

/** The studio tries a game out in a frame, from "here" or the "title", with no saved games. */
const TRIAL = window.frameElement?.getAttribute("data-slat-trial");

/** Where the teaching view opens, as a link has it. Empty for a game. */
const LESSON =
    window.frameElement?.getAttribute("data-slat-lesson") || document.body.dataset.lesson || "";

/** @param {string} id */
function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id An element that holds deflated bytes in base 64. */
async function unpack(id) {
    const text = atob(element(id).textContent || "");
    const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
    const stream = /** @type {ReadableStream} */ (new Response(bytes).body);
    return new Response(stream.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

class Engine {
    /** @param {Exports} wasm */
    constructor(wasm) {
        this.wasm = wasm;
        /** Each name's place in its list is the number that the module knows it by. */
        this.keys = this.names(wasm.keyName);
        this.words = this.names(wasm.wordName);
        this.settings = this.names(wasm.settingName);
        this.controls = this.names(wasm.controlName);
    }

    static async load() {
        const [module, levels] = await Promise.all(["module", "levels"].map(unpack)).catch(() => {
            throw new Error("This page is damaged, or this browser is too old to unpack it.");
        });
        if (!WebAssembly.validate(module)) {
            throw new Error("This game needs a browser that has WebAssembly with SIMD.");
        }
        const {instance} = await WebAssembly.instantiate(module);
        const engine = new Engine(/** @type {any} */ (instance.exports));
        recallSettings(engine);
        engine.open(new Uint8Array(levels));
        return engine;
    }

    /** @param {Uint8Array} levels */
    open(levels) {
        const address = this.wasm.allocate(levels.length);
        if (!address) throw new Error("There is not enough memory for this game.");
        new Uint8Array(this.wasm.memory.buffer).set(levels, address);
        const fault = this.wasm.open(address, levels.length, !TRIAL && !LESSON,
            TRIAL !== "here" && !LESSON);
        if (fault) throw new Error(`This page's level data cannot be used: ${this.text(fault)}.`);
    }

    /** @param {string} name As in word_list.h. It is given in the level's language. */
    word(name) {
        return this.text(this.wasm.word(this.words.indexOf(name)));
    }

    /** @param {number} address */
    text(address) {
        const bytes = new Uint8Array(this.wasm.memory.buffer, address);
        return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
    }

    /** @param {(place: number) => number} nameAt */
    names(nameAt) {
        const names = [];
        for (let i = 0; nameAt(i); i++) names.push(this.text(nameAt(i)));
        return names;
    }

    /**
     * @param {string} name As in the settings file: "W", "Left", "Mouse Left".
     * @param {boolean} down
     */
    key(name, down) {
        if (this.keys.includes(name)) this.wasm.key(this.keys.indexOf(name), down);
    }

    /** @param {string} name */
    tap(name) {
        this.key(name, true);
        this.key(name, false);
    }

    /**
     * Presses or releases a control, whatever keys it has.
     * @param {string} control
     * @param {boolean} down
     */
    work(control, down) {
        if (control === "menu") this.key("Esc", down);
        else this.wasm.control(this.controls.indexOf(control), down);
    }

    /** @param {string} control */
    keysOf(control) {
        const which = this.controls.indexOf(control);
        const keys = [];
        for (let i = 0; this.wasm.boundKey(which, i); i++) keys.push(this.wasm.boundKey(which, i));
        return keys.map((key) => this.keys[key]);
    }

    /** @param {string} name */
    setting(name) {
        return this.wasm.setting(this.settings.indexOf(name));
    }
}
