// Runs in a page before its own scripts. Frames then come only when asked for, 20 ms apart.
"use strict";

const probe = {
    /** The module's exports. */
    wasm: null,
    started: false,
    /** Uncaught errors, and attempts to reach the network. */
    faults: [],
    /** How many of each kind of event have come, and the last key that was pressed. */
    events: {},
    lastKey: null,
    sounds: {started: 0, stopped: 0, suspended: 0},
    /** Each source that was started, and for when. */
    played: [],
    pads: [],
    storage: localStorage,
    due: null,
    time: 1000,

    /** @param {number} count */
    frames(count) {
        while (this.due && count--) this.due(this.time += 20);
    },

    passTitle() {
        const {wasm} = this;
        const ENTER = 129;
        for (const down of [true, false]) wasm.key(ENTER, down);
        this.due(this.time);
    },

    /** Leaves the storage empty, even where a test has hidden it, and returns the faults. */
    leave() {
        this.storage.clear();
        return this.faults;
    },

    image() {
        const canvas = document.querySelector("canvas");
        return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    },

    /** @returns {Promise<string>} A hash of the canvas's bytes, or of a band of its rows. */
    async shot(top = 0, bottom = Infinity) {
        const {data, width} = this.image();
        const band = data.subarray(4 * width * top, 4 * width * bottom);
        const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", band));
        return btoa(String.fromCharCode(...hash));
    },

    /** The canvas's pixels, and how many of them make a CSS pixel. */
    picture() {
        const {data, width} = this.image();
        const scale = width / document.querySelector("canvas").clientWidth;
        return {pixels: new Uint32Array(data.buffer), width, scale};
    },

    /**
     * The patches of a colour that stand side by side, from the left, in CSS pixels.
     * @param {number} colour
     */
    patches(colour) {
        const {pixels, width, scale} = this.picture();
        const boxes = [];
        // A run of pixels, as the edge of a letter may have any colour.
        const RUN = 4;
        for (let i = 0, run = 0; i < pixels.length; i++) {
            run = pixels[i] === colour ? run + 1 : 0;
            if (run < RUN) continue;
            const [left, right, y] = [i % width + 1 - RUN, i % width + 1, Math.floor(i / width)];
            let box = boxes.find((each) => right >= each.left && left <= each.right);
            if (!box) boxes.push(box = {left, right, top: y});
            box.left = Math.min(box.left, left);
            box.right = Math.max(box.right, right);
            box.bottom = y + 1;
        }
        return boxes.sort((one, other) => one.left - other.left).map((box) => ({
            x: box.left / scale, width: (box.right - box.left) / scale,
            y: box.top / scale, height: (box.bottom - box.top) / scale,
        }));
    },

    /**
     * How much of a box is not of that colour, in CSS pixels.
     * @param {{x: number, y: number, width: number, height: number}} box
     * @param {number} colour
     */
    areaOtherThan(box, colour) {
        const {pixels, width, scale} = this.picture();
        let count = 0;
        for (let y = Math.floor(box.y * scale); y < (box.y + box.height) * scale; y++) {
            const start = y * width + Math.floor(box.x * scale);
            const row = pixels.subarray(start, start + Math.ceil(box.width * scale));
            count += row.filter((pixel) => pixel !== colour).length;
        }
        return count / scale / scale;
    },

    /**
     * The start of what has been played, with its sources timed as they were, at their own rate.
     * @param {number} seconds
     */
    async rendered(seconds) {
        const [{node: {buffer: {sampleRate}}, when: first}] = this.played;
        const context = new OfflineAudioContext(1, (first + seconds + 1) * sampleRate, sampleRate);
        for (const {node: {buffer, loop}, when} of [...this.played]) {
            const source = new AudioBufferSourceNode(context, {buffer, loop});
            source.connect(context.destination);
            source.start(when);
        }
        const samples = (await context.startRendering()).getChannelData(0);
        const start = Math.round(first * sampleRate);
        return [...samples.subarray(start).subarray(0, seconds * sampleRate)];
    },

    /** @param {number} command As explain_command has it. Its box is in CSS pixels. */
    lessonButton(command) {
        const {scale} = this.picture();
        const [x, y, width, height] =
            [...new Int32Array(this.wasm.memory.buffer, this.wasm.lessonButton(command), 4)]
                .map((length) => length / scale);
        return {x, y, width, height};
    },

    /** Every button, and the stick. */
    controls() {
        return [...document.querySelectorAll("#touch button, #stick")]
            .filter((each) => !each.hidden && getComputedStyle(each).visibility === "visible")
            .map((each) =>
                ({name: each.dataset.control, ...each.getBoundingClientRect().toJSON()}));
    },

    /**
     * What a driver cannot send is made here.
     * @param {string} type
     * @param {{x: number, y: number, id: number}} finger
     */
    touch(type, {x, y, id}) {
        document.elementFromPoint(x, y).dispatchEvent(new PointerEvent(type, {
            clientX: x, clientY: y, pointerId: id, pointerType: "touch",
            bubbles: true, cancelable: true,
        }));
    },

    /**
     * For a window that cannot be made so narrow. A transform holds even what is fixed.
     * @param {number} width
     */
    confine(width) {
        Object.assign(document.body.style, {width: `${width}px`, transform: "scale(1)"});
    },
};

window.probe = probe;
window.requestAnimationFrame = (callback) => {
    probe.due = callback;
    probe.started = true;
};
navigator.getGamepads = () => probe.pads;

/**
 * Calls `watch` with what each call of a method returns, its object and its arguments.
 * @param {object} owner
 * @param {string} name
 * @param {(result: any, self: any, given: any[]) => void} watch
 */
function spyOn(owner, name, watch) {
    const original = owner[name];
    owner[name] = function (...given) {
        const result = original.apply(this, given);
        watch(result, this, given);
        return result;
    };
}

spyOn(WebAssembly, "instantiate", async (made) => probe.wasm = (await made).instance.exports);
spyOn(console, "error", () => probe.started = true);
spyOn(AudioBufferSourceNode.prototype, "start", (_, node, [when = 0]) => {
    probe.sounds.started++;
    probe.played.push({node, when});
});
spyOn(AudioContext.prototype, "suspend", () => probe.sounds.suspended++);
spyOn(AudioBufferSourceNode.prototype, "stop", () => probe.sounds.stopped++);

for (const type of ["keydown", "keyup", "pointerdown", "pointermove", "pointerup", "mousedown",
    "wheel", "pointerlockchange"]) {
    probe.events[type] = 0;
    addEventListener(type, () => probe.events[type]++, {capture: true});
}
addEventListener("keydown", (event) => probe.lastKey = event, {capture: true});
addEventListener("error", (event) => probe.faults.push(event.message));
addEventListener("unhandledrejection", (event) => probe.faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => probe.faults.push(event.blockedURI));
new PerformanceObserver((list) => probe.faults.push(...list.getEntries().map(({name}) => name)))
    .observe({entryTypes: ["resource"]});
