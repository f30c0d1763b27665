// What both a button and a key do.
import {FLOOR, paint, plainSymbolAt} from "../model/cells.js";
import {copyRegion, pasteRegion} from "../model/clips.js";
import {TEXT} from "../model/paths.js";
import {clearRegion} from "../model/regions.js";
import {moveStart, moveThing, placed, removeThings} from "../model/things.js";

/** @typedef {import("./studio.js").Studio} Studio */

/**
 * @param {Studio} studio
 * @param {"undo" | "redo"} way
 */
function travel(studio, way) {
    const [before, count] = [studio.project.files, studio.level?.things.length];
    studio.change(() => studio.document[way]());
    // A thing is known only by its place in the list.
    if (studio.selection?.type === "thing" && studio.level?.things.length !== count)
        studio.select(null);
    const changed = [...studio.project.files]
        .filter(([path, bytes]) => TEXT.test(path) && before.get(path) !== bytes)
        .map(([path]) => path);
    if (changed.length && !changed.includes(studio.text.file))
        studio.update({text: {file: changed[0], line: 0, column: 0}});
}

/** @param {Studio} studio */
export const undo = (studio) => travel(studio, "undo");
/** @param {Studio} studio */
export const redo = (studio) => travel(studio, "redo");

/** @param {Studio} studio */
function selectedBox({selection, level}) {
    if (selection?.type === "region") return selection.box;
    const at =
        selection?.type === "cell"
            ? selection.cell
            : selection?.type === "thing"
              ? level?.things[selection.index]
              : undefined;
    return at && {x: Math.floor(at.x), y: Math.floor(at.y), width: 1, height: 1};
}

/** @param {Studio} studio */
export function copy(studio) {
    const box = selectedBox(studio);
    const only = studio.selection?.type === "thing" ? studio.selection.index : undefined;
    const clip = box && studio.edit((draft) => copyRegion(draft, box, only));
    if (!clip) return;
    studio.update({clip});
    studio.notify("Copied. Point at the plan and paste, or select a cell first.");
}

/** @param {Studio} studio */
export function paste(studio) {
    const {clip, level} = studio;
    const {x, y} = studio.cursor ?? selectedBox(studio) ?? {x: 0, y: 0};
    if (!clip || !level) return;
    studio.edit((draft) => pasteRegion(draft, clip, {x, y}));
    studio.update({tool: "select"});
    if (!clip.symbols.length) return;
    studio.select({
        type: "region",
        box: {
            x,
            y,
            width: Math.min(clip.box.width, level.width - x),
            height: Math.min(clip.box.height, level.height - y),
        },
    });
}

/** @param {Studio} studio */
export function removeSelected(studio) {
    const {selection} = studio;
    if (selection?.type === "region") studio.edit((draft) => clearRegion(draft, selection.box));
    if (selection?.type === "cell") studio.edit((draft) => paint(draft, [selection.cell], FLOOR));
    if (selection?.type !== "thing") return;
    studio.edit((draft) => removeThings(draft, (_, index) => index === selection.index));
    studio.select(null);
}

/**
 * @param {Studio} studio
 * @param {number} degrees
 */
export function turnSelected(studio, degrees) {
    const {selection} = studio;
    studio.edit((draft) => {
        const {start, things} = draft.level;
        if (selection?.type === "start") moveStart(draft, {...start, angle: start.angle + degrees});
        if (selection?.type !== "thing" || selection.index >= placed(draft).length) return;
        const thing = things[selection.index];
        moveThing(draft, selection.index, {...thing, angle: thing.angle + degrees});
    });
}

/**
 * Takes up a tile, and a tool that paints with it.
 * @param {Studio} studio
 * @param {string} symbol
 */
export function chooseTile(studio, symbol) {
    const {brush, level} = studio;
    const index =
        new Map(level?.namedTiles).get(symbol) ??
        level?.grid?.symbols.find(({name}) => name === symbol)?.tile ??
        0;
    const {kind, eventful, exits, tag} = level?.tiles[index] ?? {};
    const isPlain = (kind === "wall" || kind === "floor") && !eventful && !exits && !tag;
    brush.symbol = symbol;
    if (isPlain) brush[kind] = symbol;
    const keepsTool = isPlain && ["line", "room", "fill"].includes(studio.tool);
    studio.update({tool: keepsTool ? studio.tool : "brush"});
    studio.select({type: "tile", symbol});
}

/**
 * @param {Studio} studio
 * @param {string} name
 */
export function chooseKind(studio, name) {
    studio.brush.kind = name;
    studio.update({tool: "thing"});
    studio.select({type: "kind", name});
}

/**
 * @param {Studio} studio
 * @param {import("../model/shapes.js").Cell} cell
 */
export function pickTile(studio, cell) {
    if (studio.level) chooseTile(studio, plainSymbolAt({level: studio.level}, cell));
}

/**
 * Selects a thing; or its cell, if a tile put it there.
 * @param {Studio} studio
 * @param {number} index
 */
export function selectThing(studio, index) {
    const {core, level} = studio;
    if (!level) return;
    const {x, y} = level.things[index];
    studio.select(
        index < placed({core, level}).length
            ? {type: "thing", index}
            : {type: "cell", cell: {x: Math.floor(x), y: Math.floor(y)}},
    );
}
