// Edits of a part of the map with all that stands in it, and of the map's size.
import {Refusal} from "../core/core.js";
import {FLOOR, plainSymbolAt, setCells} from "./cells.js";
import {rowOf, writeGrid} from "./grid_text.js";
import {everyNode, symbolAt} from "./keys.js";
import {cellsIn, holds, shifted} from "./shapes.js";
import {placeStart, placedIn, pointValue, removeThings} from "./things.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./shapes.js").Box} Box
 * @typedef {import("./shapes.js").Cell} Cell
 * @typedef {import("./yaml_text.js").Value} Value
 */

/**
 * @param {Draft} draft
 * @param {Box} box
 */
export function clearRegion(draft, box) {
    setCells(
        draft,
        cellsIn(box).map((cell) => [cell, FLOOR]),
    );
    removeThings(draft, (thing) => holds(box, thing));
}

/**
 * It leaves floor behind.
 * @param {Draft} draft
 * @param {Box} box
 * @param {Cell} by It stays within the map.
 */
export function moveRegion(draft, box, by) {
    const {start} = draft.level;
    const cells = cellsIn(box);
    /** @type {[Cell, string][]} */
    const left = cells.map((cell) => [cell, FLOOR]);
    setCells(
        draft,
        left.concat(cells.map((cell) => [shifted(cell, by), plainSymbolAt(draft, cell)])),
    );
    draft.replace(
        placedIn(draft, box).map(({index, key, at}) => [
            ["place", index, key],
            pointValue(shifted(at, by)),
        ]),
    );
    if (holds(box, start)) placeStart(draft, {...start, ...shifted(start, by)});
}

/**
 * The start, the things, and the points of actions, but for those in a file that levels share.
 * @param {Draft} draft
 * @param {Cell} by
 */
function shiftPoints(draft, by) {
    const {core, level} = draft;
    /** @type {[import("./yaml_edit.js").Path, Value][]} */
    const changes = [];
    for (const [node, path] of level.root ? everyNode(level.root) : []) {
        /** @type {(step: string | number | undefined, keys: string[]) => boolean} */
        const isAmong = (step, keys) => keys.some((key) => core.sameKey(`${step}`, key));
        const isOwn = node.file === level.path || node.file === draft.top("grid")?.file;
        const isAction = isOwn && path.some((step) => /^(on[-_ ]|scripts$)/i.test(`${step}`));
        const isPoint =
            (isAction || isAmong(path[0], ["start", "place"])) &&
            isAmong(path[path.length - 1], ["at", "start", "teleport"]);
        const parts = isPoint ? (node.list?.map((each) => each.text) ?? node.text?.split(",")) : [];
        const [x, y] = (parts ?? []).map(Number);
        if (Number.isFinite(x + y)) changes.push([path, pointValue(shifted({x, y}, by))]);
    }
    draft.replace(changes);
}

/**
 * @param {Draft} draft
 * @param {Box} box The new map, in the cells of the old one.
 * @param {string} symbol For the cells that are new.
 */
export function resizeMap(draft, box, symbol) {
    const {core, level} = draft;
    const most = core.schema.limits.mapSide;
    if (![box.width, box.height].every((side) => side >= 1 && side <= most)) {
        throw new Refusal(`A map is from 1 to ${most} cells a side.`);
    }
    if (!holds(box, level.start)) throw new Refusal("That would cut off the start. Move it first.");
    const startCell = {x: Math.floor(level.start.x), y: Math.floor(level.start.y)};
    if (!draft.top("start") && !symbolAt(level, startCell)?.start) {
        placeStart(draft, {...level.start, x: level.start.x - box.x, y: level.start.y - box.y});
    }
    if (box.x || box.y) shiftPoints(draft, {x: -box.x, y: -box.y});
    removeThings(draft, (thing) => !holds(box, thing));
    writeGrid(
        draft,
        Array.from({length: box.height}, (_, y) => {
            const row = holds(level, {x: 0, y: y + box.y}) ? rowOf(level, y + box.y) : [];
            return Array.from({length: box.width}, (_, x) => row[x + box.x] ?? symbol);
        }),
    );
}
