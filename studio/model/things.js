// Edits of the things that a level places, and of its start.
import {rowOf, writeRows} from "./grid_text.js";
import {entryOf, keyOf, symbolAt} from "./keys.js";
import {mapOf, numberText} from "./yaml_text.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("../core/core.js").Pose} Pose
 */

export const COMPASS = ["east", "south", "west", "north"];

/** @param {{x: number, y: number}} at */
export const pointValue = ({x, y}) => [numberText(x), numberText(y)];

/** @param {number} angle */
export function directionValue(angle) {
    const degrees = ((Math.round(angle) % 360) + 360) % 360;
    return COMPASS[degrees / 90] ?? `${degrees}`;
}

/**
 * @param {Pick<Draft, "core" | "level">} draft
 * @returns {import("../core/core.js").Written[]} Each is the level's thing of that index.
 */
export function placed({core, level}) {
    return keyOf(core, level.root, "place")?.list ?? [];
}

/**
 * @param {Draft} draft
 * @param {string} kind
 * @param {Pose} pose
 * @returns {number} Its index.
 */
export function addThing(draft, kind, pose) {
    const index = placed(draft).length;
    const facing = pose.angle ? directionValue(pose.angle) : undefined;
    draft.set(["place", index], mapOf({thing: kind, at: pointValue(pose), facing}));
    return index;
}

/**
 * @param {Draft} draft
 * @param {number} index
 * @param {Pose} pose
 */
export function moveThing(draft, index, pose) {
    const [node, was] = [placed(draft)[index], draft.level.things[index]];
    /** @param {string} key */
    const typed = (key) => keyOf(draft.core, node, key)?.key;
    if (pose.x !== was.x || pose.y !== was.y) {
        draft.set(["place", index, typed("at") ?? "at"], pointValue(pose));
    }
    if (directionValue(pose.angle) !== directionValue(was.angle)) {
        draft.set(
            ["place", index, typed("facing") ?? typed("angle") ?? "facing"],
            directionValue(pose.angle),
        );
    }
}

/**
 * @param {Draft} draft
 * @param {(thing: import("../core/core.js").Thing, index: number) => boolean} goes
 */
export function removeThings(draft, goes) {
    for (let i = placed(draft).length - 1; i >= 0; i--) {
        if (goes(draft.level.things[i], i)) draft.set(["place", i], undefined);
    }
}

/**
 * @param {Draft} draft
 * @param {string} name
 */
export function removeKind(draft, name) {
    removeThings(draft, (thing) => draft.level.kinds[thing.kind].name === name);
    draft.set(["things", name], undefined);
}

/**
 * Writes the key. The caller sees that the grid has no start.
 * @param {Draft} draft
 * @param {Pose} pose
 */
export function placeStart(draft, pose) {
    draft.set(["start"], mapOf({at: pointValue(pose), facing: directionValue(pose.angle)}));
}

/**
 * @param {Draft} draft
 * @param {Pose} pose
 */
export function moveStart(draft, pose) {
    const {core, level} = draft;
    const [x, y] = [level.start.x, level.start.y].map(Math.floor);
    const symbol = symbolAt(level, {x, y});
    const tile = symbol?.start ? entryOf(core, level, "tiles", symbol.name) : undefined;
    if (tile) {
        draft.set(["tiles", tile.key, keyOf(core, tile, "start")?.key ?? "start"], "false");
    } else if (symbol?.start) {
        writeRows(draft, new Map([[y, rowOf(level, y).fill(".", x, x + 1)]]));
    }
    placeStart(draft, pose);
}
