// Reading the keys of a level as the loader found them, with those of the files that it includes.
import {namesFile, resolve} from "./paths.js";

/**
 * @typedef {import("../core/core.js").Core} Core
 * @typedef {import("../core/core.js").Level} Level
 * @typedef {import("../core/core.js").Written} Written
 * @typedef {import("./yaml_text.js").Value} Value
 */

/**
 * @param {Core} core
 * @param {Written | undefined} node
 * @param {string} key One of the format's own, which may be typed in several ways.
 */
export function keyOf(core, node, key) {
    return node?.map?.find((each) => core.sameKey(each.key, key));
}

/**
 * @param {Core} core
 * @param {Level} level
 * @param {string} section Such as "tiles".
 * @param {string} name
 */
export function entryOf(core, level, section, name) {
    return keyOf(core, level.root, section)?.map?.find((each) => each.key === name);
}

/**
 * @param {Core} core
 * @param {Level} level
 * @param {string} section
 */
export function namesOf(core, level, section) {
    return keyOf(core, level.root, section)?.map?.map((each) => each.key) ?? [];
}

/**
 * @param {Written} node
 * @returns {Value} With the path of each file from the project's root.
 */
export function valueOf({key, text = "", list, map, file}) {
    if (map) return new Map(map.map((each) => [each.key, valueOf(each)]));
    if (list) return list.map(valueOf);
    return namesFile(text, key) ? resolve(file, text) : text;
}

/**
 * @param {Written} node
 * @param {(string | number)[]} path The node's own.
 * @returns {Generator<[Written, (string | number)[]]>} It and all within it.
 */
export function* everyNode(node, path = []) {
    yield [node, path];
    for (const [i, each] of (node.list ?? node.map ?? []).entries()) {
        yield* everyNode(each, [...path, node.list ? i : each.key]);
    }
}

/**
 * @param {Level} level
 * @param {{x: number, y: number}} cell
 */
export function symbolAt({grid, width}, {x, y}) {
    return grid?.symbols[grid.cells[y * width + x]];
}

/**
 * @param {Level} level
 * @param {{x: number, y: number}} cell
 */
export function tileAt({tiles, cells, width}, {x, y}) {
    return tiles[cells[y * width + x]];
}

/**
 * @param {Level} level
 * @returns {Map<string, import("../core/core.js").Tile>} What can be painted with, by symbol.
 */
export function tilesOf(level) {
    const used = level.grid?.symbols.filter((each) => !each.start) ?? [];
    return new Map(
        [...level.namedTiles, ...used.map(({name, tile}) => [name, tile])].map(([name, tile]) => [
            `${name}`,
            level.tiles[Number(tile)],
        ]),
    );
}
