// Fingers: the left half of the screen is a stick, the right half turns, and buttons do the rest.
"use strict";
/* global LESSON, element, pointAt */
/* exported Fingers */

/** In CSS pixels. Pushing the stick past its rim runs. */
const STICK_RADIUS = 56;
/** A drag of one CSS pixel turns as far as this many counts of a mouse. */
const TURN_PER_PIXEL = 5;
const LOOK_PER_PIXEL = 2;
/** The least size of anything that is to be touched, in CSS pixels. */
const FINGER = 44;

class Fingers {
    /**
     * @param {Engine} engine
     * @param {HTMLCanvasElement} canvas
     */
    constructor(engine, canvas) {
        this.engine = engine;
        this.canvas = canvas;
        this.inUse = matchMedia("(pointer: coarse)").matches;
        /** @type {Map<number, {does: "walk" | "turn" | "point", x: number, y: number}>} */
        this.down = new Map();
        this.forward = 0;
        this.right = 0;
        this.running = false;

        canvas.addEventListener("pointerdown", (event) => this.press(event));
        addEventListener("pointermove", (event) => this.move(event));
        addEventListener("pointerup", (event) => this.lift(event));
        addEventListener("pointercancel", (event) => this.lift(event));
        element("touch").querySelectorAll("button").forEach((button) => this.wire(button));
    }

    /** @param {HTMLButtonElement} button */
    wire(button) {
        const control = button.dataset.control || "";
        const {wasm, controls} = this.engine;
        button.hidden = controls.includes(control) && !wasm.offers(controls.indexOf(control));
        button.addEventListener("pointerdown", (event) => {
            event.preventDefault();
            this.engine.work(control, true);
            // The button may be hidden before the finger lifts.
            /** @param {PointerEvent} end */
            const release = (end) => {
                if (end.pointerId !== event.pointerId) return;
                this.engine.work(control, false);
                removeEventListener("pointerup", release);
                removeEventListener("pointercancel", release);
            };
            addEventListener("pointerup", release);
            addEventListener("pointercancel", release);
        });
    }

    /** @param {PointerEvent} event */
    press(event) {
        this.inUse = event.pointerType !== "mouse";
        if (!this.inUse) return;
        event.preventDefault(); // Or mouse events would follow.
        const {clientX: x, clientY: y} = event;
        if (!this.engine.wasm.wantsSteering()) {
            this.down.set(event.pointerId, {does: "point", x, y});
            pointAt(this.engine, this.canvas, event, "pressed");
        } else if (x < this.canvas.clientWidth / 2) {
            this.down.set(event.pointerId, {does: "walk", x, y});
            Object.assign(element("stick").style, {left: `${x}px`, top: `${y}px`});
        } else {
            this.down.set(event.pointerId, {does: "turn", x, y});
        }
    }

    /** @param {PointerEvent} event */
    move(event) {
        const finger = this.down.get(event.pointerId);
        if (!finger) return;
        const x = event.clientX - finger.x;
        const y = event.clientY - finger.y;
        if (finger.does === "point") pointAt(this.engine, this.canvas, event, "dragged");
        if (finger.does === "walk") this.push(x, y);
        if (finger.does === "turn") {
            this.engine.wasm.mouse(Math.round(x * TURN_PER_PIXEL), Math.round(y * LOOK_PER_PIXEL));
            Object.assign(finger, {x: event.clientX, y: event.clientY});
        }
    }

    /** @param {PointerEvent} event */
    lift(event) {
        const finger = this.down.get(event.pointerId);
        this.down.delete(event.pointerId);
        if (finger && finger.does === "point" && event.type === "pointerup") {
            this.canvas.focus({preventScroll: true});
            pointAt(this.engine, this.canvas, event, "lifted");
        }
        if (!finger || finger.does !== "walk") return;
        this.push(0, 0);
        Object.assign(element("stick").style, {left: "", top: ""});
    }

    /**
     * @param {number} x From where the finger came down, as is y.
     * @param {number} y
     */
    push(x, y) {
        const reach = Math.max(Math.hypot(x, y), STICK_RADIUS);
        this.right = x / reach;
        this.forward = -y / reach;
        const running = reach > 1.5 * STICK_RADIUS;
        if (running !== this.running) this.engine.work("run", running);
        this.running = running;
        element("knob").style.transform =
            `translate(${this.right * STICK_RADIUS}px, ${-this.forward * STICK_RADIUS}px)`;
    }

    /** Tells the game where the controls lie, so that it keeps out from under them. */
    layOut() {
        const {width, height, clientWidth, clientHeight} = this.canvas;
        const scale =
            Math.max(width / Math.max(clientWidth, 1), height / Math.max(clientHeight, 1));
        const [bar, left, right] =
            ["bar", "left-thumb", "right-thumb"].map((id) => element(id).getBoundingClientRect());
        // What is clear lies between the thumbs on a wide screen, and above them on a tall one.
        const wide = clientWidth > clientHeight;
        const side = wide ? Math.max(left.width, right.width) : 0;
        const floor = wide ? clientHeight : Math.min(left.top, right.top);
        const down = (/** @type {number} */ length) => Math.floor(length * scale);
        const up = (/** @type {number} */ length) => Math.ceil(length * scale);
        // In a small window, a lesson is laid out as on a phone.
        const isSmall = LESSON && this.engine.wasm.lessonState() &&
            (clientWidth < 800 || clientHeight < 450);
        const finger = this.inUse || isSmall ? up(FINGER) : 0;
        this.engine.wasm.touch(finger, down(bar.left), up(bar.width),
            up(bar.bottom), up(side), width - 2 * up(side), down(floor));
    }

    /** Shows the controls during play. */
    follow() {
        const {wasm} = this.engine;
        element("touch").hidden = !this.inUse || !wasm.wantsSteering();
        element("fire").hidden = wasm.weaponCount() < 1;
        element("arms").hidden = wasm.weaponCount() < 2;
        // Until the game is in use, a swipe is for the page around it.
        document.body.style.touchAction = wasm.isPaused() ? "auto" : "";
    }
}
