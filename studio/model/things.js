// Edits of the things that a level places, and of its start.
import {rowOf, writeRows} from "./grid_text.js";
import {entryOf, keyOf, symbolAt} from "./keys.js";
import {holds} from "./shapes.js";
import {mapOf, numberText} from "./yaml_text.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("../core/core.js").Pose} Pose
 */

const COMPASS = ["east", "south", "west", "north"];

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
 * @param {import("./shapes.js").Box} box
 */
export function placedIn(draft, box) {
    return placed(draft)
        .map((node, index) => ({
            node,
            index,
            key: keyOf(draft.core, node, "at")?.key ?? "at",
            at: draft.level.things[index],
        }))
        .filter(({at}) => holds(box, at));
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
    // Another may share its point, through an anchor.
    draft.checks.push(({things}) =>
        draft.level.things.every(
            ({x, y}, i) => i === index || (things[i].x === x && things[i].y === y),
        ),
    );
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
    draft.removeItems(
        "place",
        [...placed(draft).keys()].filter((i) => goes(draft.level.things[i], i)),
    );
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
    const [at, facing] = [pointValue(pose), directionValue(pose.angle)];
    const old = draft.top("start");
    if (!old?.map) return draft.set(["start"], mapOf({at, facing}));
    /** @param {string} key */
    const typed = (key) => keyOf(draft.core, old, key)?.key;
    draft.set(["start", typed("at") ?? "at"], at);
    draft.set(["start", typed("facing") ?? typed("angle") ?? "facing"], facing);
}

/**
 * Gives the start to the key, from a symbol of the grid. A letter is the caller's to take out.
 * @param {Draft} draft
 * @param {string} symbol
 * @param {Pose} pose
 * @returns {boolean} Whether the symbol is a tile of the level's own.
 */
export function freeStart(draft, symbol, pose = draft.level.start) {
    const tile = entryOf(draft.core, draft.level, "tiles", symbol);
    if (tile)
        draft.set(["tiles", symbol, keyOf(draft.core, tile, "start")?.key ?? "start"], "false");
    placeStart(draft, pose);
    return Boolean(tile);
}

/**
 * @param {Draft} draft
 * @param {Pose} pose
 */
export function moveStart(draft, pose) {
    const {level} = draft;
    const [x, y] = [level.start.x, level.start.y].map(Math.floor);
    const symbol = symbolAt(level, {x, y});
    if (!symbol?.start) placeStart(draft, pose);
    else if (!freeStart(draft, symbol.name, pose))
        writeRows(draft, new Map([[y, rowOf(level, y).fill(".", x, x + 1)]]));
}
