// Edits of a level's cells.
import {rowOf, writeRows} from "./grid_text.js";
import {entryOf, keyOf, namesOf, symbolAt, tileAt, tilesOf, valueOf} from "./keys.js";
import {cellsIn, holds, isOnEdge} from "./shapes.js";
import {freeStart} from "./things.js";
import {flowText, mapOf, numberText} from "./yaml_text.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./shapes.js").Cell} Cell
 * @typedef {"floor_height" | "ceiling_height" | "light"} Measure
 */

export const FLOOR = ".";
/** Without those that every grid has, or that could be taken for quotes or separators. */
const SYMBOLS =
    "abcfghijklmoqrtuvxyzABCFGHIJKLMOQRTUVXYZ+*=%&@$~^!?<>/():_-|" +
    "αβγδζηθλμξπστφχψωΓΔΘΛΞΠΣΦΨΩбгджзилпфцчшщыэюяБДЖЗИЛЦЧШЩЭЮЯ";
const IDEOGRAPHS = 0x4e00;
/** @type {Record<Measure, "floorHeight" | "ceilingHeight" | "light">} */
const MEASURES = {floor_height: "floorHeight", ceiling_height: "ceilingHeight", light: "light"};

/**
 * @param {Draft} draft
 * @returns {Generator<string, never>} Symbols that no tile has.
 */
export function* freeSymbols({core, level}) {
    const taken = new Set([...tilesOf(level).keys(), ...namesOf(core, level, "tiles")]);
    for (let i = 0; ; i++) {
        const symbol = SYMBOLS[i] ?? String.fromCodePoint(IDEOGRAPHS + i);
        if (!taken.has(symbol)) yield symbol;
    }
}

/**
 * @param {Draft} draft
 * @param {[Cell, string][]} changes The later wins. A start that is painted over stays where it is.
 */
export function setCells(draft, changes) {
    const {level} = draft;
    /** @type {Map<number, string[]>} */
    const rows = new Map();
    const start = level.grid?.symbols.find((each) => each.start);
    let touchesStart = false;
    for (const [cell, symbol] of changes.filter(([each]) => holds(level, each))) {
        const row = rows.get(cell.y) ?? rowOf(level, cell.y);
        if (row[cell.x] === symbol) continue;
        row[cell.x] = symbol;
        rows.set(cell.y, row);
        touchesStart = touchesStart || [symbol, symbolAt(level, cell)?.name].includes(start?.name);
    }
    if (rows.size) writeRows(draft, rows);
    if (start && touchesStart) freeStart(draft, start.name);
}

/**
 * @param {Draft} draft
 * @param {Cell[]} cells
 * @param {string} symbol
 */
export function paint(draft, cells, symbol) {
    setCells(
        draft,
        cells.map((cell) => [cell, symbol]),
    );
}

/**
 * @param {Draft} draft
 * @param {import("./shapes.js").Box} box
 * @param {string} wall
 * @param {string} floor
 */
export function paintRoom(draft, box, wall, floor) {
    const {level} = draft;
    /** @param {Cell} cell In a wall that another room shares, a door or a lever stays. */
    const stays = (cell) => {
        const {kind, exits, eventful, tag} = tileAt(level, cell);
        return kind !== "floor" && (kind !== "wall" || exits || eventful || tag > 0);
    };
    setCells(
        draft,
        cellsIn(box)
            .filter((cell) => !isOnEdge(box, cell) || !stays(cell))
            .map((cell) => [cell, isOnEdge(box, cell) ? wall : floor]),
    );
}

/**
 * @param {Pick<Draft, "level">} draft
 * @param {Cell} cell
 * @returns {string} Its symbol; or floor, for a letter that only marks the start.
 */
export function plainSymbolAt({level}, cell) {
    const symbol = symbolAt(level, cell);
    const isMark = symbol?.start && !level.namedTiles.some(([name]) => name === symbol.name);
    return !symbol || isMark ? FLOOR : symbol.name;
}

/**
 * @param {Pick<Draft, "core" | "level">} draft
 * @param {string} symbol
 * @returns {string} The tile that it is like, if it differs only in heights and light; else itself.
 */
export function baseOf({core, level}, symbol) {
    const entry = entryOf(core, level, "tiles", symbol);
    const isVariant = entry?.map?.every(({key}) => key === "like" || key in MEASURES);
    return (isVariant && keyOf(core, entry, "like")?.text) || symbol;
}

/**
 * Sets a height or the light of cells. Those belong to tiles, so it makes the tiles that it needs.
 * @param {Draft} draft
 * @param {Cell[]} cells
 * @param {Measure} measure
 * @param {number} value
 */
export function setMeasure(draft, cells, measure, value) {
    const {level} = draft;
    const [tiles, free] = [tilesOf(level), freeSymbols(draft)];
    const known = new Map(
        draft.top("tiles")?.map?.map((each) => [flowText(valueOf(each)), each.key]),
    );
    /** @type {Map<string, string>} */
    const variants = new Map();

    /** @param {string} symbol */
    function variantOf(symbol) {
        const like = baseOf(draft, symbol);
        const [tile, base] = [tiles.get(symbol), tiles.get(like) ?? tiles.get(symbol)];
        if (!tile || !base || tile.kind === "wall") return symbol;
        const wanted = {...tile, [MEASURES[measure]]: value};
        // A floor pushes its ceiling up, so that there is still room to stand.
        if (measure === "floor_height") {
            const room = Math.min(1, tile.ceilingHeight - tile.floorHeight);
            wanted.ceilingHeight = Math.max(tile.ceilingHeight, value + room);
        }
        const entry = mapOf({like});
        for (const [key, member] of Object.entries(MEASURES)) {
            const differs = !tiles.has(like) || Math.abs(wanted[member] - base[member]) > 1 / 256;
            if (differs) entry.set(key, numberText(Math.round(wanted[member] * 1000) / 1000));
        }
        if (entry.size === 1) return like;
        if (!known.has(flowText(entry))) {
            const made = free.next().value;
            known.set(flowText(entry), made);
            draft.set(["tiles", made], entry);
        }
        return known.get(flowText(entry)) ?? symbol;
    }

    setCells(
        draft,
        cells
            .filter((cell) => holds(level, cell))
            .map((cell) => {
                const symbol = plainSymbolAt(draft, cell);
                if (!variants.has(symbol)) variants.set(symbol, variantOf(symbol));
                return [cell, variants.get(symbol) ?? symbol];
            }),
    );
}

/**
 * @param {Draft} draft
 * @param {string} symbol
 * @returns {string} A new tile that starts from its keys.
 */
export function addTileLike(draft, symbol) {
    const made = freeSymbols(draft).next().value;
    const entry = entryOf(draft.core, draft.level, "tiles", symbol);
    draft.set(["tiles", made], entry ? valueOf(entry) : mapOf({like: symbol}));
    return made;
}

/**
 * Its cells become floor.
 * @param {Draft} draft
 * @param {string} symbol
 */
export function removeTile(draft, symbol) {
    const {level} = draft;
    paint(
        draft,
        cellsIn({x: 0, y: 0, ...level}).filter((cell) => symbolAt(level, cell)?.name === symbol),
        FLOOR,
    );
    draft.set(["tiles", symbol], undefined);
}
