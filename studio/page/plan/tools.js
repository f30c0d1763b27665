// What each tool does between a press and its release. Points are in cells.
import {paint, paintRoom, plainSymbolAt, setMeasure} from "../../model/cells.js";
import {copyRegion, pasteRegion} from "../../model/clips.js";
import {moveRegion} from "../../model/regions.js";
import {boxBetween, cellsIn, floodFill, holds, isOnEdge, line} from "../../model/shapes.js";
import {addThing, moveStart, moveThing, placed, removeThings} from "../../model/things.js";
import {chooseKind, pickTile, selectThing} from "../commands.js";

/**
 * @typedef {import("../studio.js").Studio} Studio
 * @typedef {import("../../core/core.js").Level} Level
 * @typedef {import("../../core/core.js").Pose} Pose
 * @typedef {import("../../model/draft.js").Draft} Draft
 * @typedef {import("../../model/shapes.js").Cell} Point
 * @typedef {{move?: (to: Point) => void, end?: () => void}} Drag
 * @typedef {{label: string, key: string, hint: string, begin: (press: Press) => Drag | void}} Tool
 *
 * @typedef {object} Press
 * @property {Studio} studio
 * @property {Level} level As it was then.
 * @property {Point} at
 * @property {boolean} alt
 * @property {<T>(change: (draft: Draft) => T) => T | undefined} edit They are undone as one.
 */

/** In cells, as is the distance of the handle that turns a thing. */
const REACH = 0.38;
export const HANDLE = 0.85;

/** @type {(at: Point) => Point} */
export const cellOf = ({x, y}) => ({x: Math.floor(x), y: Math.floor(y)});
/** @type {(one: Point, other: Point) => number} */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
/** @type {(pose: Pose, length: number) => Point} */
export const ahead = ({x, y, angle}, length) => ({
    x: x + length * Math.cos((angle * Math.PI) / 180),
    y: y + length * Math.sin((angle * Math.PI) / 180),
});

/**
 * @param {Press} press
 * @param {Point} at
 * @returns {Point} The middle of its cell; with Alt, the nearest twentieth.
 */
function snapped({alt}, at) {
    const [x, y] = [at.x, at.y].map((part) =>
        alt ? Math.round(part * 20) / 20 : Math.floor(part) + 0.5,
    );
    return {x, y};
}

/** @type {(press: Press, from: Point, to: Point) => number} */
function angleTo({alt}, from, to) {
    const step = alt ? 1 : 15;
    return Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI / step) * step;
}

/**
 * @param {Level} level
 * @param {Point} at
 * @returns {number} The index of the nearest thing within reach, or -1.
 */
function thingAt({things}, at) {
    return things.reduce(
        (best, thing, i) =>
            distance(thing, at) <= (best < 0 ? REACH : distance(things[best], at)) ? i : best,
        -1,
    );
}

/**
 * @param {Press} press
 * @param {(draft: Draft, cells: Point[]) => void} apply
 * @returns {Drag}
 */
function stroke({at, edit}, apply) {
    let last = cellOf(at);
    edit((draft) => apply(draft, [last]));
    return {
        move(to) {
            const cells = line(last, cellOf(to)).slice(1);
            last = cellOf(to);
            if (cells.length) edit((draft) => apply(draft, cells));
        },
    };
}

/**
 * @param {Press} press
 * @param {(from: Point, to: Point) => Studio["preview"]} show
 * @param {(from: Point, to: Point) => void} finish
 * @returns {Drag}
 */
function stretch({studio, at}, show, finish) {
    let to = cellOf(at);
    studio.preview = show(to, to);
    return {
        end: () => finish(cellOf(at), to),
        move(point) {
            to = cellOf(point);
            studio.preview = show(cellOf(at), to);
        },
    };
}

/**
 * @param {Press} press
 * @param {Pose} pose
 * @param {(pose: Pose) => void} put
 * @returns {Drag} It turns to face the pointer.
 */
function turning(press, pose, put) {
    return {
        move: (to) => distance(pose, to) > 0.7 && put({...pose, angle: angleTo(press, pose, to)}),
    };
}

/**
 * @param {Press} press
 * @param {Pose} pose
 * @param {(pose: Pose) => void} put
 * @returns {Drag}
 */
function carrying(press, pose, put) {
    let moved = false;
    return {
        move(to) {
            moved = moved || distance(press.at, to) > 0.25;
            if (moved) put({...snapped(press, to), angle: pose.angle});
        },
    };
}

/**
 * @param {Press} press
 * @param {import("../../model/shapes.js").Box} box
 */
function carryingRegion(press, box) {
    const {studio, level, edit, alt} = press;
    /** @type {(from: Point, to: Point) => Point} */
    const cornerOf = (from, to) => ({
        x: Math.min(Math.max(box.x + to.x - from.x, 0), level.width - box.width),
        y: Math.min(Math.max(box.y + to.y - from.y, 0), level.height - box.height),
    });
    const symbols = cellsIn(box).map((cell) => plainSymbolAt({level}, cell));
    return stretch(
        press,
        (from, to) => {
            const moved = {...box, ...cornerOf(from, to)};
            return {box: moved, cells: cellsIn(moved).map((cell, i) => [cell, symbols[i]])};
        },
        (from, to) => {
            if (!distance(from, to)) return studio.select({type: "cell", cell: to});
            const corner = cornerOf(from, to);
            edit((draft) =>
                alt
                    ? pasteRegion(draft, copyRegion(draft, box), corner)
                    : moveRegion(draft, box, {x: corner.x - box.x, y: corner.y - box.y}),
            );
            studio.select({type: "region", box: {...box, ...corner}});
        },
    );
}

/**
 * @param {Press} press
 * @returns {Drag}
 */
function selecting(press) {
    const {studio, level, at, edit} = press;
    const {core, selection} = studio;
    /** @type {(index: number) => (pose: Pose) => void} */
    const putter = (index) => (pose) =>
        edit((draft) => (index < 0 ? moveStart(draft, pose) : moveThing(draft, index, pose)));
    const chosen = selection?.type === "thing" ? selection.index : -1;
    const pose = level.things[chosen] ?? (selection?.type === "start" && level.start);
    if (pose && distance(ahead(pose, HANDLE), at) < REACH)
        return turning(press, pose, putter(chosen));
    if (selection?.type === "region" && holds(selection.box, at)) {
        return carryingRegion(press, selection.box);
    }
    const index = thingAt(level, at);
    if (index >= 0) {
        selectThing(studio, index);
        const isPlaced = index < placed({core, level}).length;
        return isPlaced ? carrying(press, level.things[index], putter(index)) : {};
    }
    if (distance(level.start, at) < REACH) {
        studio.select({type: "start"});
        return carrying(press, level.start, putter(-1));
    }
    return stretch(
        press,
        (from, to) => ({box: boxBetween(from, to)}),
        (from, to) =>
            studio.select(
                distance(from, to)
                    ? {type: "region", box: boxBetween(from, to)}
                    : {type: "cell", cell: to},
            ),
    );
}

/** @param {Press} press */
function selectAt({studio, level, at}) {
    const index = thingAt(level, at);
    if (index < 0) studio.select({type: "cell", cell: cellOf(at)});
    else selectThing(studio, index);
}

/** @param {Press} press */
function drawingRoom(press) {
    const {wall, floor} = press.studio.brush;
    return stretch(
        press,
        (from, to) => {
            const box = boxBetween(from, to);
            return {
                box,
                cells: cellsIn(box).map((cell) => [cell, isOnEdge(box, cell) ? wall : floor]),
            };
        },
        (from, to) => {
            if (!distance(from, to)) return selectAt(press);
            press.edit((draft) => paintRoom(draft, boxBetween(from, to), wall, floor));
        },
    );
}

/** @param {Press} press */
function erasing(press) {
    const {studio, level, at, edit} = press;
    const index = thingAt(level, at);
    if (index < 0 || index >= placed({core: studio.core, level}).length) {
        return stroke(press, (draft, cells) => paint(draft, cells, studio.brush.floor));
    }
    studio.select(null);
    edit((draft) => removeThings(draft, (_, each) => each === index));
    return {};
}

/** @param {Press} press */
function placing(press) {
    const {studio, at, edit} = press;
    if (!studio.brush.kind) studio.notify("This level has no things yet. Add one under the plan.");
    const pose = {...snapped(press, at), angle: 0};
    const index = studio.brush.kind
        ? edit((draft) => addThing(draft, studio.brush.kind, pose))
        : undefined;
    if (index === undefined) return {};
    studio.select({type: "thing", index});
    return turning(press, pose, (turned) => edit((draft) => moveThing(draft, index, turned)));
}

/**
 * @param {Press} press
 * @param {Pose} pose
 * @param {(pose: Pose) => void} put
 */
function posing(press, pose, put) {
    put(pose);
    return turning(press, pose, put);
}

/**
 * @param {Press} press
 * @param {import("../../model/cells.js").Measure} measure
 */
function measuring(press, measure) {
    const value = press.studio.brush[measure];
    return stroke(press, (draft, cells) => setMeasure(draft, cells, measure, value));
}

/** @type {Record<string, Tool>} */
export const TOOLS = {
    select: {
        label: "Select",
        key: "V",
        begin: selecting,
        hint: "Click a cell or a thing. Drag a thing to move it, or drag a box.",
    },
    room: {
        label: "Room",
        key: "R",
        begin: drawingRoom,
        hint: "Drag from corner to corner. Then paint a door in a wall.",
    },
    brush: {
        label: "Brush",
        key: "B",
        hint: "Paint with a tile from below.",
        begin: (press) =>
            stroke(press, (draft, cells) => paint(draft, cells, press.studio.brush.symbol)),
    },
    line: {
        label: "Line",
        key: "L",
        hint: "Drag a line of the chosen tile.",
        begin(press) {
            const {symbol} = press.studio.brush;
            return stretch(
                press,
                (from, to) => ({cells: line(from, to).map((cell) => [cell, symbol])}),
                (from, to) => press.edit((draft) => paint(draft, line(from, to), symbol)),
            );
        },
    },
    fill: {
        label: "Fill",
        key: "F",
        hint: "Click to repaint all the like cells that join one.",
        begin: ({studio, level, at, edit}) =>
            edit((draft) =>
                paint(
                    draft,
                    floodFill(level.grid?.cells ?? level.cells, level.width, cellOf(at)),
                    studio.brush.symbol,
                ),
            ),
    },
    erase: {
        label: "Erase",
        key: "X",
        begin: erasing,
        hint: "Dig through walls, or click a thing to take it away.",
    },
    pick: {
        label: "Pick",
        key: "I",
        hint: "Click a cell or a thing to paint with it.",
        begin({studio, level, at}) {
            const thing = level.things[thingAt(level, at)];
            if (thing) chooseKind(studio, level.kinds[thing.kind].name);
            else pickTile(studio, cellOf(at));
        },
    },
    thing: {
        label: "Thing",
        key: "T",
        begin: placing,
        hint: "Click to place a thing from below. Drag to turn it.",
    },
    height: {
        label: "Height",
        key: "H",
        hint: "A room is 1 high, and a player can climb 0.25.",
        begin: (press) => measuring(press, press.studio.brush.height),
    },
    light: {
        label: "Light",
        key: "G",
        hint: "For a lamp, place a thing that glows.",
        begin: (press) => measuring(press, "light"),
    },
    start: {
        label: "Start",
        key: "O",
        hint: "Click where the player starts. Drag to turn.",
        begin: (press) =>
            posing(press, {...press.level.start, ...snapped(press, press.at)}, (pose) =>
                press.edit((draft) => moveStart(draft, pose)),
            ),
    },
    eye: {
        label: "Look",
        key: "C",
        hint: "Click to look from there. Drag to turn.",
        begin: (press) =>
            posing(
                press,
                {...press.studio.eye, ...press.at},
                (pose) => (press.studio.eye = {...pose, shear: 0}),
            ),
    },
};
