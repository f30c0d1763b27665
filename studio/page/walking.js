// Moving the eye of the 3D view. It passes through walls.

/** @typedef {import("./studio.js").Studio} Studio */

/** In cells and degrees a second. */
const SPEED = 4;
const TURNING = 130;
/** @type {Record<string, [number, number, number]>} Forward, right and turning, by a key's code. */
const MOVES = {
    KeyW: [1, 0, 0],
    KeyS: [-1, 0, 0],
    KeyA: [0, -1, 0],
    KeyD: [0, 1, 0],
    KeyQ: [0, 0, -1],
    KeyE: [0, 0, 1],
    ArrowUp: [1, 0, 0],
    ArrowDown: [-1, 0, 0],
    ArrowLeft: [0, 0, -1],
    ArrowRight: [0, 0, 1],
};

/** @type {Set<string>} */
const held = new Set();
let isWalking = false;
addEventListener("keyup", (event) => held.delete(event.code));
addEventListener("blur", () => held.clear());

/**
 * @param {Studio} studio
 * @param {number} forward
 * @param {number} right
 * @param {number} turn
 */
export function step(studio, forward, right, turn) {
    const {eye, level} = studio;
    if (!level) return;
    const [cos, sin] = [Math.cos, Math.sin].map((part) => part((eye.angle * Math.PI) / 180));
    /** @type {(at: number, side: number) => number} */
    const within = (at, side) => Math.min(Math.max(at, 0.05), side - 0.05);
    studio.eye = {
        ...eye,
        angle: (eye.angle + turn + 360) % 360,
        x: within(eye.x + forward * cos - right * sin, level.width),
        y: within(eye.y + forward * sin + right * cos, level.height),
    };
    studio.redraw();
}

/**
 * @param {Studio} studio
 * @param {string} code It moves until that is released.
 */
export function hold(studio, code) {
    held.add(code);
    if (isWalking) return;
    isWalking = true;
    let last = performance.now() - 16;
    (function walk() {
        const seconds = Math.min(performance.now() - last, 100) / 1000;
        last = performance.now();
        for (const [forward, right, turn] of [...held].map((each) => MOVES[each])) {
            step(
                studio,
                forward * SPEED * seconds,
                right * SPEED * seconds,
                turn * TURNING * seconds,
            );
        }
        isWalking = held.size > 0;
        if (isWalking) requestAnimationFrame(walk);
    })();
}

/** @param {string} code */
export function release(code) {
    held.delete(code);
}

/**
 * @param {Studio} studio
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether it is a key that walks. The arrows do in the 3D view alone.
 */
export function walkKey(studio, {code, target, ctrlKey, metaKey, altKey}) {
    const inView = target instanceof Element && target.matches(".view canvas");
    const walks =
        code in MOVES && (inView || code.startsWith("Key")) && !ctrlKey && !metaKey && !altKey;
    if (walks) hold(studio, code);
    return walks;
}
