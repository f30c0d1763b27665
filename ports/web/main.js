// The page's loop.
"use strict";
/* global Engine, Fingers, Lesson, Mouse, Pads, SaveStore, SettingsStore, Speaker */
/* global LESSON, TRIAL, element, listenToKeyboard */

/** As app.h has them. */
const REQUESTS = {screenshot: 2, settingsChanged: 4, fullscreen: 8};
/** On a larger screen, a frame of this many pixels is stretched to fit. */
const MOST_PIXELS = 1920 * 1200;
/** Where frames are too slow to draw, play gives up pixels, down to this many. */
const FEWEST_PIXELS = 960 * 540;
const SLOW_MICROSECONDS = 13000;
const SLOW_FRAMES = 20;
const LONGEST_SIDE = 8192;
/** In milliseconds. The app counts no more of a stall than this. */
const LONGEST_FRAME = 250;
/** In microseconds. */
const REFUSAL_SHOWN = 3000000;

const PAGE_WORDS = ["language", "page_game", ...Array.from(document.querySelectorAll("[data-word]"),
    (label) => label.getAttribute("data-word") || "")];

/** @param {string} text Empty for none. */
function showNotice(text) {
    const notice = element("notice");
    if (notice.textContent !== text) notice.textContent = text;
    notice.hidden = !text;
}

/** @param {unknown} error */
function showError(error) {
    showNotice(error instanceof Error ? error.message : String(error));
    console.error(error);
}

/** @param {Engine} engine */
function translatePage(engine) {
    document.documentElement.lang = engine.word("language");
    element("screen").setAttribute("aria-label", engine.word("page_game"));
    document.querySelectorAll("[data-word]").forEach((found) => {
        const label = /** @type {HTMLElement} */ (found);
        label.textContent = engine.word(label.dataset.word || "");
        label.style.fontSize = "";
        // A button keeps its size, so a long word gets smaller letters.
        for (let size = 13; size >= 8 && label.scrollWidth > label.clientWidth; size--) {
            label.style.fontSize = `${size}px`;
        }
    });
}

class Player {
    /** @param {Engine} engine */
    constructor(engine) {
        this.engine = engine;
        this.canvas = /** @type {HTMLCanvasElement} */ (element("screen"));
        this.context = /** @type {CanvasRenderingContext2D} */ (
            this.canvas.getContext("2d", {alpha: false}));
        this.speaker = new Speaker(engine.wasm);
        this.mouse = new Mouse(engine, this.canvas);
        this.fingers = new Fingers(engine, this.canvas);
        this.pads = new Pads(engine);
        this.settings = new SettingsStore(engine);
        this.saves = TRIAL || LESSON ? null : new SaveStore(engine);
        /** The browser has been asked to change full screen, and has not answered. */
        this.switching = false;
        /** @type {number} When it last refused, in microseconds. */
        this.refusedAt = -Infinity;
        this.size = "";
        /** The addresses of the words that the page shows. Another level may have others. */
        this.wordsAt = "";
        this.pixelsInPlay = MOST_PIXELS;
        this.slowFrames = 0;
        /** @type {number | null} The last frame's, in microseconds. */
        this.time = null;
        this.fit();
        this.keyboard = listenToKeyboard(engine);
        // In another page's frame, it waits to be clicked.
        if (window === top || TRIAL) this.canvas.focus();
        else if (!LESSON) engine.wasm.pause();
        this.lesson = new Lesson(engine);
    }

    fit() {
        const across = Math.max(this.canvas.clientWidth, 1);
        const down = Math.max(this.canvas.clientHeight, 1);
        const most = this.engine.wasm.wantsMouse() ? this.pixelsInPlay : MOST_PIXELS;
        const scale = Math.min(devicePixelRatio, Math.sqrt(most / across / down),
            LONGEST_SIDE / Math.max(across, down));
        const width = Math.max(Math.round(across * scale), 1);
        const height = Math.max(Math.round(down * scale), 1);
        if (this.size === `${width}x${height}`) return;
        if (!this.engine.wasm.resize(width, height)) {
            throw new Error("There is not enough memory for a picture of this size.");
        }
        this.size = `${width}x${height}`;
        Object.assign(this.canvas, {width, height});
    }

    /** @param {number} spent On the last frame, in microseconds. */
    keepUp(spent) {
        const slow = spent > SLOW_MICROSECONDS && this.engine.wasm.wantsMouse();
        this.slowFrames = slow ? this.slowFrames + 1 : 0;
        if (this.slowFrames < SLOW_FRAMES) return;
        this.slowFrames = 0;
        this.pixelsInPlay = Math.max(this.canvas.width * this.canvas.height * 0.7, FEWEST_PIXELS);
    }

    followLanguage() {
        const {engine} = this;
        const wordsAt =
            PAGE_WORDS.map((name) => engine.wasm.word(engine.words.indexOf(name))).join();
        if (wordsAt !== this.wordsAt) translatePage(engine);
        this.wordsAt = wordsAt;
    }

    saveScreenshot() {
        const link = document.createElement("a");
        link.href = this.canvas.toDataURL("image/png");
        link.download = "slat.png";
        link.click();
    }

    /** @param {number} requests */
    meet(requests) {
        if (requests & REQUESTS.screenshot) this.saveScreenshot();
        if (requests & REQUESTS.settingsChanged) this.settings.save();
        if (requests & REQUESTS.fullscreen) this.switchFullscreen();
        // The browser has the last word on full screen, so the setting follows it.
        if (!this.switching) this.engine.wasm.noteFullscreen(Boolean(document.fullscreenElement));
    }

    async switchFullscreen() {
        const wanted = Boolean(this.engine.setting("fullscreen"));
        if (wanted === Boolean(document.fullscreenElement)) return;
        this.switching = true;
        try {
            if (wanted) await document.documentElement.requestFullscreen();
            else await document.exitFullscreen();
        } catch (error) {
            console.warn(error);
            this.refusedAt = this.time || 0;
        }
        this.switching = false;
    }

    /** @param {number} now In microseconds. */
    advice(now) {
        if (now - this.refusedAt < REFUSAL_SHOWN) return this.engine.word("no_fullscreen");
        return this.needsClick() ? this.engine.word("click_to_look") : "";
    }

    needsClick() {
        const {mouse} = this;
        const doesWithout = this.fingers.inUse || this.pads.connected ||
            (this.keyboard.inUse && !mouse.wasAsked);
        const {wasm} = this.engine;
        return wasm.wantsMouse() && !wasm.isReading() && !mouse.isCaptured() && !doesWithout;
    }

    /** @returns {number} The microseconds that the module took. */
    draw() {
        const {wasm} = this.engine;
        const {width, height} = this.canvas;
        const start = performance.now();
        const address = wasm.draw();
        const spent = (performance.now() - start) * 1000;
        const pixels = new Uint8ClampedArray(wasm.memory.buffer, address, 4 * width * height);
        this.context.putImageData(new ImageData(pixels, width, height), 0, 0);
        return spent;
    }

    /** @param {number} milliseconds */
    frame(milliseconds) {
        const {wasm} = this.engine;
        const now = Math.round(milliseconds * 1000);
        const elapsed = this.time === null ? 0 : Math.min(now - this.time, LONGEST_FRAME * 1000);
        this.time = now;

        const [forward, right, turn, look] = this.pads.poll();
        wasm.sticks(forward || this.fingers.forward, right || this.fingers.right, turn, look);
        this.meet(wasm.advance(elapsed));
        this.saves?.follow();
        this.followLanguage();
        this.fit();
        this.fingers.layOut();
        const spent = this.draw();
        wasm.measure(spent, elapsed);
        this.keepUp(spent);
        this.speaker.play(elapsed / 1e6);
        if (!this.fingers.inUse && !this.pads.connected) this.mouse.waitOutRefusal(milliseconds);
        this.mouse.follow(!this.fingers.inUse);
        this.fingers.follow();
        this.lesson.follow(milliseconds);
        showNotice(this.lesson.complaint || this.advice(now));
    }

    run() {
        requestAnimationFrame((milliseconds) => {
            try {
                this.frame(milliseconds);
                this.run();
            } catch (error) {
                showError(error);
            }
        });
    }
}

Engine.load().then((engine) => new Player(engine).run()).catch(showError);
