// The teaching view's state as the fragment of an address, and back.
"use strict";
/* exported STATE_LENGTH, linkOf, stateOf */

/** As explain_state has them. The edits follow, with three numbers each. */
const STATE_FIELDS = /** @type {const} */ (["x", "y", "angle", "fov", "width", "height", "topic",
    "walking", "column", "row", "step", "mistake", "zoom", "playing", "speed", "pane", "building",
    "editCount"]);
const MOST_EDITS = 64;
const STATE_LENGTH = STATE_FIELDS.length + 3 * MOST_EDITS;
const TOPICS = ["walls", "floor", "sprites", "shadow", "tiny"];
const MISTAKES = ["", "fisheye", "angles", "marching"];
const EDITS = ["floors", "walls", "doors"];
const CELL = 65536;
const DEGREE = 2 ** 32 / 360;
const LARGEST_PICTURE = 8192;

/** @typedef {Record<typeof STATE_FIELDS[number], number>} LessonState */

/**
 * The shortest decimal that is read as the same value.
 * @param {number} value
 * @param {number} unit
 */
function decimalOf(value, unit) {
    let places = 0;
    while (Math.abs(Number((value / unit).toFixed(places)) * unit - value) > unit / CELL) places++;
    return Number((value / unit).toFixed(places));
}

/**
 * @param {Int32Array} numbers
 * @param {string} usual The page's own link.
 */
function linkOf(numbers, usual) {
    const state = /** @type {LessonState} */ (
        Object.fromEntries(STATE_FIELDS.map((name, i) => [name, numbers[i]])));
    const edits = Array.from({length: state.editCount},
        (_, i) => numbers.subarray(STATE_FIELDS.length + 3 * i).subarray(0, 3));
    const parts = {
        at: [state.x, state.y].map((each) => decimalOf(each, CELL)),
        angle: decimalOf(state.angle, DEGREE),
        fov: decimalOf(state.fov, DEGREE) ||
            (Number(new URLSearchParams(usual).get("fov")) ? 0 : ""),
        size: `${state.width}x${state.height}`,
        topic: state.topic ? TOPICS[state.topic] : "",
        column: state.column,
        row: state.topic && state.row >= 0 ? state.row : "",
        step: state.walking ? state.step : "",
        mistake: MISTAKES[state.mistake],
        zoom: state.zoom || "",
        ...Object.fromEntries(EDITS.map((name, kind) => [name,
            edits.filter((edit) => edit[2] === kind).map(([x, y]) => `${x},${y}`).join(";")])),
    };
    return Object.entries(parts).filter(([, value]) => value !== "")
        .map(([name, value]) => `${name}=${value}`).join("&");
}

/**
 * What the link leaves out of the pose and the size is that of `usual`.
 * @param {string} link
 * @param {string} usual
 * @param {number[]} map Its width and height.
 * @returns {number[]} It throws a RangeError that names a bad part.
 */
function stateOf(link, usual, map) {
    const parts = new Map([...new URLSearchParams(usual)].filter(
        ([name]) => ["at", "angle", "fov", "size"].includes(name)));
    new URLSearchParams(link).forEach((value, name) => parts.set(name, value));
    const known = ["at", "angle", "fov", "size", "topic", "column", "row", "step", "mistake",
        "zoom", ...EDITS];
    /** @param {string} name */
    const bad = (name) => new RangeError(`${name}=${parts.get(name)}`.slice(0, 60));
    const unknown = [...parts.keys()].find((name) => !known.includes(name));
    if (unknown !== undefined) throw bad(unknown);
    /** @type {(name: string, low: number, ends: number[], text?: string) => number[]} */
    const numbers = (name, low, ends, text = parts.get(name)) => {
        const found = text?.split(/[,x]/).map((each) => each.trim() ? Number(each) : NaN) ?? [];
        const fits = found.length === ends.length &&
            found.every((each, i) => each >= low && each < ends[i] &&
                (Number.isInteger(each) || ["at", "angle", "fov"].includes(name)));
        if (text !== undefined && !fits) throw bad(name);
        return found;
    };
    /** @type {(name: string, names: string[]) => number} */
    const choice = (name, names) => {
        const place = names.indexOf(parts.get(name) ?? names[0]);
        if (place < 0) throw bad(name);
        return place;
    };
    const [x, y] = numbers("at", 0, map)
        .map((each, i) => Math.min(Math.round(each * CELL), map[i] * CELL - 2));
    const [width, height] = numbers("size", 1, [LARGEST_PICTURE + 1, LARGEST_PICTURE + 1]);
    const topic = choice("topic", TOPICS);
    if (topic && parts.get("mistake")) throw bad("mistake");
    const walking = topic > 0 || parts.has("step");
    const edits = EDITS.flatMap((name, kind) => (parts.get(name)?.split(";") ?? [])
        .map((cell) => [...numbers(name, 0, map, cell), kind]));
    if (edits.length > MOST_EDITS) throw new RangeError(`over ${MOST_EDITS} cells`);
    /** @type {LessonState} */
    const state = {
        x, y, width, height, topic,
        angle: Math.round(numbers("angle", -360, [360.001])[0] * DEGREE),
        fov: Math.round((numbers("fov", 0, [180])[0] ?? 0) * DEGREE),
        walking: Number(walking),
        column: numbers("column", 0, [width])[0] ?? (walking ? width / 2 : 0),
        row: numbers("row", 0, [height])[0] ?? -1,
        step: numbers("step", 0, [2 ** 31])[0] ?? 0,
        mistake: choice("mistake", MISTAKES),
        zoom: numbers("zoom", -8, [9])[0] ?? 0,
        playing: Number(!walking && !parts.has("column")),
        speed: 0, pane: 0, building: 0,
        editCount: edits.length,
    };
    return [...STATE_FIELDS.map((name) => state[name]), ...edits.flat()];
}
