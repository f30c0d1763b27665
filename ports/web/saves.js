// Keeps saved games in the browser, where all the pages of a site share one storage.
"use strict";
/* exported SaveStore */

/** @typedef {{name: string, query: string, identity: number}} GameMark */

/** As slots.h has it. */
const AUTOSAVE_SLOT = 0;
/** The table of high scores is stored as one more slot is. */
const SCORES = "scores";
/** What would not load is set aside. Storage is small, so only the last few of each stay. */
const MOST_SET_ASIDE = 3;

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} text What is not base 64 gives no bytes, which is a damaged save. */
function fromBase64(text) {
    try {
        return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    } catch (error) {
        return new Uint8Array(0);
    }
}

class SaveStore {
    /** @param {Engine} engine */
    constructor(engine) {
        const {wasm} = engine;
        this.wasm = wasm;
        this.slots = engine.names(wasm.slotName);
        // A page that has no address of its own, such as a frame's srcdoc, goes by all its levels.
        const hasAddress = ["http:", "https:", "file:"].includes(location.protocol);
        const place = hasAddress ? location.pathname.replace(/\/index\.html?$/, "/") :
            `${wasm.gameIdentity(-1)} ${engine.text(wasm.gameName())}`;
        this.index = `slat-games ${place}`;
        /** @type {GameMark} */
        this.mark = {name: engine.text(wasm.gameName()), query: location.search,
            identity: wasm.gameIdentity(1)};
        addEventListener("storage", () => this.attempt(() => this.list()));
        if (!this.attempt(() => this.open())) wasm.noteSaved(AUTOSAVE_SLOT, false);
    }

    /**
     * @param {() => void} work
     * @returns {boolean} Whether the browser let it be done.
     */
    attempt(work) {
        try {
            work();
            return true;
        } catch (error) {
            console.warn("Saved games are not to be had in this browser's storage.", error);
            return false;
        }
    }

    /**
     * The games that have been at this address, and which of them this is. One that is exported
     * again is still known by its name, or by how its first level plays.
     * @returns {[GameMark[], number]}
     */
    findGame() {
        const lines = (localStorage.getItem(this.index) || "").split("\n").filter(Boolean);
        const games = lines.map((line) => {
            const [identity, query = "", name = ""] = line.split(" ");
            return {identity: Number(identity), query, name};
        });
        const {identity, query} = this.mark;
        const name = encodeURIComponent(this.mark.name);
        const tests = /** @type {((game: GameMark) => boolean)[]} */ ([
            (game) => game.name === name && game.identity === identity,
            (game) => game.query === query && (game.name === name || game.identity === identity)]);
        const found = tests.map((test) => games.findIndex(test)).find((place) => place >= 0);
        const number = found ?? games.length;
        games[number] = {identity, query, name};
        return [games, number];
    }

    noteGame() {
        const [games] = this.findGame();
        const lines = games.map((game) => `${game.identity} ${game.query} ${game.name}`);
        localStorage.setItem(this.index, lines.join("\n"));
    }

    open() {
        this.list();
        // Some browsers let storage be read, and refuse only a write.
        localStorage.setItem("slat-trial", "1");
        localStorage.removeItem("slat-trial");
        const names = [...this.slots, SCORES];
        if (names.some((name) => localStorage.getItem(this.item(name)))) this.noteGame();
    }

    /** @param {string} name A slot's. */
    item(name) {
        return `slat-save ${name} ${this.findGame()[1]} ${this.index}`;
    }

    /**
     * Hands a slot's bytes to the module.
     * @param {string} name
     * @returns {number} How many they are, or -1 for an empty slot.
     */
    fetch(name) {
        const text = localStorage.getItem(this.item(name));
        if (text === null) return -1;
        const bytes = fromBase64(text);
        const address = this.wasm.saveRoom(bytes.length);
        if (address) new Uint8Array(this.wasm.memory.buffer).set(bytes, address);
        return address ? bytes.length : 0;
    }

    list() {
        this.slots.forEach((name, slot) => {
            const size = this.fetch(name);
            const time = new Date(1000 * this.wasm.saveTime(Math.max(size, 0)));
            this.wasm.noteSlot(slot, size, -60 * time.getTimezoneOffset());
        });
        this.wasm.noteScores(this.fetch(SCORES));
    }

    /** @param {string} name */
    setAside(name) {
        const item = this.item(name);
        const places = Array.from({length: MOST_SET_ASIDE}, (_, i) => `${item} aside ${i}`);
        const kept = [item, ...places].map((place) => localStorage.getItem(place));
        for (let i = places.length - 1; i >= 0; i--) {
            if (kept[i] !== null) localStorage.setItem(places[i], String(kept[i]));
        }
        localStorage.removeItem(item);
    }

    /**
     * @param {string} name
     * @param {number} address Of what the module has just made.
     */
    store(name, address) {
        const {wasm} = this;
        if (!address) throw new Error("There is not enough memory.");
        const text = toBase64(new Uint8Array(wasm.memory.buffer, address, wasm.saveSize()));
        this.noteGame();
        localStorage.setItem(this.item(name), text);
        this.list();
    }

    /** @param {number} slot */
    save(slot) {
        const {wasm} = this;
        const name = this.slots[slot];
        this.list();
        const old = slot === AUTOSAVE_SLOT ? this.fetch(name) : -1;
        if (old >= 0 && !wasm.couldLoad(old)) this.setAside(name);
        this.store(name, wasm.save(Math.floor(Date.now() / 1000)));
    }

    storeScores() {
        if (!this.wasm.noteScores(this.fetch(SCORES))) this.setAside(SCORES);
        this.store(SCORES, this.wasm.storeScores());
    }

    /** Does what the player has asked for. */
    follow() {
        const {wasm} = this;
        for (let slot = wasm.takeSave(); slot >= 0; slot = wasm.takeSave()) {
            wasm.noteSaved(slot, this.attempt(() => this.save(slot)));
        }
        if (wasm.takeScore()) wasm.noteSaved(AUTOSAVE_SLOT, this.attempt(() => this.storeScores()));
        const slot = wasm.takeLoad();
        if (slot < 0) return;
        let size = 0;
        this.attempt(() => size = Math.max(this.fetch(this.slots[slot]), 0));
        wasm.load(size);
    }
}
