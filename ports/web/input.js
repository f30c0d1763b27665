// The keyboard and the mouse.
"use strict";
/* exported listenToKeyboard, Mouse, pointAt */

/** @type {Record<string, string>} Where the game's name is not the browser's. */
const KEY_NAMES = {
    Escape: "Esc", Equal: "Equals", BracketLeft: "Left Bracket", BracketRight: "Right Bracket",
    ShiftLeft: "Shift", ShiftRight: "Shift", ControlLeft: "Ctrl", ControlRight: "Ctrl",
    AltLeft: "Alt", AltRight: "Alt", CapsLock: "Caps Lock",
    PageUp: "Page Up", PageDown: "Page Down",
    Numpad7: "Home", Numpad8: "Up", Numpad9: "Page Up", NumpadSubtract: "Minus",
    Numpad4: "Left", Numpad5: "Down", Numpad6: "Right", NumpadAdd: "Equals",
    Numpad1: "End", Numpad2: "Down", Numpad3: "Page Down", NumpadEnter: "Enter",
    Numpad0: "Insert", NumpadDecimal: "Delete", NumpadDivide: "Slash",
};
const MOUSE_BUTTONS = ["Mouse Left", "Mouse Middle", "Mouse Right", "Mouse 4", "Mouse 5"];
/** As pointer_event has them. */
const POINTER = {moved: 0, pressed: 1, dragged: 2, lifted: 3};
const WHEEL_NOTCH = 50;
/**
 * In milliseconds. For a second or so after Esc, Chromium refuses to capture the mouse again.
 * Firefox refuses until the next click or key, as it does not count Esc.
 */
const RETRY_EVERY = 250;
const RETRY_FOR = 4000;

/** @param {Engine} engine */
function listenToKeyboard(engine) {
    const keyboard = {inUse: false};
    /** Ctrl has been down since play was on, so it is not meant as half of a shortcut. */
    let ctrlIsOurs = false;
    /** @param {KeyboardEvent} event */
    function pass(event) {
        const name = KEY_NAMES[event.code] || event.code.replace(/^(Key|Digit|Arrow)/, "");
        const down = event.type === "keydown";
        ctrlIsOurs = event.ctrlKey && (ctrlIsOurs || Boolean(engine.wasm.wantsMouse()));
        if (ctrlIsOurs) event.preventDefault();
        const shortcut = event.metaKey || (event.ctrlKey && !ctrlIsOurs);
        // The teaching view's text has a button, and the keys that work one.
        const isForButton = name === "Tab" ||
            (event.target instanceof HTMLButtonElement && ["Enter", "Space"].includes(name));
        if (down && isForButton && engine.wasm.lessonState()) return;
        const types = down && !shortcut && event.key.length === 1;
        if (types && engine.wasm.type(event.key.charCodeAt(0))) {
            event.preventDefault();
            return;
        }
        if (!engine.keys.includes(name) || (down && shortcut && name !== "Ctrl")) return;
        keyboard.inUse = true;
        engine.key(name, down);
        if (name !== "F5") event.preventDefault();
    }
    addEventListener("keydown", pass);
    addEventListener("keyup", pass);
    addEventListener("blur", () => {
        ctrlIsOurs = false;
        // The teaching view has no game to hold still.
        if (!engine.wasm.lessonState()) engine.wasm.pause();
    });
    // No page can take Ctrl+W, but the browser can be made to ask first.
    addEventListener("beforeunload", (event) => ctrlIsOurs && event.preventDefault());
    return keyboard;
}

/**
 * @param {Engine} engine
 * @param {HTMLCanvasElement} canvas
 * @param {MouseEvent} event
 * @param {keyof POINTER} what
 */
function pointAt(engine, canvas, event, what) {
    engine.wasm.point(event.clientX * canvas.width / canvas.clientWidth,
        event.clientY * canvas.height / canvas.clientHeight, POINTER[what]);
}

/** @param {Event} event */
function isOnText({target}) {
    return target instanceof HTMLPreElement;
}

class Mouse {
    /**
     * @param {Engine} engine
     * @param {HTMLCanvasElement} canvas
     */
    constructor(engine, canvas) {
        this.engine = engine;
        this.canvas = canvas;
        this.wheel = 0;
        this.wasWanted = true;
        /** It has been asked for by a click, and it has been had. */
        this.wasAsked = false;
        this.wasCaptured = false;
        /** It is the page that is letting go of it. */
        this.freeing = false;
        /** @type {{next: number, until: number} | null} While play waits for the mouse. */
        this.retry = null;
        this.refused = false;
        canvas.addEventListener("mousedown", (event) => this.press(event));
        addEventListener("mouseup", (event) => engine.key(MOUSE_BUTTONS[event.button], false));
        addEventListener("mousemove", (event) => this.move(event));
        addEventListener("wheel", (event) => this.scroll(event), {passive: false});
        addEventListener("contextmenu", (event) => isOnText(event) || event.preventDefault());
        document.addEventListener("pointerlockchange", () => this.noteChange());
        document.addEventListener("pointerlockerror", () => {
            this.refused = true;
        });
    }

    noteChange() {
        if (this.isCaptured()) {
            this.wasCaptured = true;
            return;
        }
        // The browser takes Esc for itself, so losing the mouse is what opens the menu.
        if (!this.freeing && this.engine.wasm.wantsMouse()) this.engine.tap("Esc");
        this.freeing = false;
    }

    isCaptured() {
        return document.pointerLockElement === this.canvas;
    }

    capture() {
        this.wasAsked = true;
        // A refusal also comes as an event, which is all that some browsers give.
        Promise.resolve(this.canvas.requestPointerLock()).catch(() => {});
    }

    /** @param {MouseEvent} event */
    press(event) {
        const {wasm} = this.engine;
        wasm.resume();
        const wasWanted = wasm.wantsMouse();
        const playing = wasWanted && (this.isCaptured() || !wasm.isReading());
        if (playing && !this.isCaptured()) this.capture();
        else if (playing || event.button !== 0) this.engine.key(MOUSE_BUTTONS[event.button], true);
        else pointAt(this.engine, this.canvas, event, "pressed");
        // The click that starts play asks for the mouse too.
        if (!wasWanted && wasm.wantsMouse()) this.wasAsked = true;
    }

    /** @param {MouseEvent} event */
    move(event) {
        if (this.isCaptured()) this.engine.wasm.mouse(event.movementX, event.movementY);
        else pointAt(this.engine, this.canvas, event, event.buttons & 1 ? "dragged" : "moved");
    }

    /** @param {WheelEvent} event A touch pad sends many small ones. */
    scroll(event) {
        // Until the game is in use, the wheel is for the page around it.
        if (this.engine.wasm.isPaused() || (window !== top && !document.hasFocus())) return;
        if (isOnText(event)) return;
        event.preventDefault();
        this.wheel += event.deltaY * (event.deltaMode ? WHEEL_NOTCH : 1);
        if (Math.abs(this.wheel) < WHEEL_NOTCH) return;
        this.engine.tap(this.wheel < 0 ? "Wheel Up" : "Wheel Down");
        this.wheel = 0;
    }

    /**
     * Someone who aims with the mouse should not be sent into a fight without it.
     * @param {number} now In milliseconds.
     */
    waitOutRefusal(now) {
        const {wasm} = this.engine;
        if (this.refused && this.wasCaptured && !this.retry && wasm.wantsMouse()) {
            wasm.pause();
            this.retry = {next: now + RETRY_EVERY, until: now + RETRY_FOR};
        }
        this.refused = false;
        if (!this.retry) return;
        if (this.isCaptured()) wasm.resume();
        if (this.isCaptured() || now > this.retry.until || !document.hasFocus()) {
            this.retry = null;
            // If it never came, play is not held up for it again.
            this.wasCaptured = this.isCaptured();
        } else if (now >= this.retry.next && (wasm.isPaused() || wasm.wantsMouse())) {
            this.retry.next = now + RETRY_EVERY;
            this.capture();
        }
    }

    /**
     * Frees the mouse for a menu, and takes it back afterwards.
     * @param {boolean} inUse False while fingers play.
     */
    follow(inUse) {
        const wanted = Boolean(this.engine.wasm.wantsMouse());
        if (!wanted && this.isCaptured() && !this.freeing) {
            this.freeing = true;
            document.exitPointerLock();
        }
        const due = wanted && !this.wasWanted && !this.isCaptured();
        if (due && inUse && this.wasAsked) this.capture();
        this.wasWanted = wanted;
    }
}
