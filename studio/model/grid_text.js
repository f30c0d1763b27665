// Writing a level's grid. A row that has not changed keeps its text.
import {Refusal} from "../core/core.js";
import {blockAt, getIn, replaceAll} from "./yaml_edit.js";

/**
 * @typedef {import("../core/core.js").Level} Level
 * @typedef {import("./draft.js").Draft} Draft
 */

/** @param {Level} level */
function gridOf({grid, path}) {
    if (grid) return grid;
    throw new Refusal(`${path} is not a YAML level, so it can be changed only as text.`);
}

/**
 * @param {Level} level
 * @param {number} y
 */
export function rowOf(level, y) {
    const {cells, symbols} = gridOf(level);
    return Array.from(
        cells.subarray(y * level.width, (y + 1) * level.width),
        (symbol) => symbols[symbol].name,
    );
}

/**
 * Spaces separate only numbers, doors and starts.
 * @param {Level} level
 * @param {string[][]} rows Those that are to be written.
 */
function separatorFor(level, rows) {
    const {separator} = gridOf(level);
    const fits =
        separator !== " " || rows.every((row) => row.every((name) => /^(\d+|[DNESW])$/.test(name)));
    return fits ? separator : ",";
}

/**
 * @param {Level} level
 * @returns {(name: string) => string} It gives "." for a space that is only floor.
 */
function spellerOf({namedTiles}) {
    const spaceIsFloor = !namedTiles.some(([name]) => name === " ");
    return (name) => (name === " " && spaceIsFloor ? "." : name);
}

/**
 * @param {Level} level
 * @param {string[][]} rows Those that are to be written.
 * @returns {(row: string[]) => string}
 */
function writerFor(level, rows) {
    const [spell, separator] = [spellerOf(level), separatorFor(level, rows)];
    // A space at an end of a row would be taken for its indent, or dropped.
    return (row) =>
        row.map((name, x) => (x && x < row.length - 1 ? name : spell(name))).join(separator);
}

/**
 * @param {Level} loaded
 * @param {number} y
 * @param {string[]} row
 */
function hasRow(loaded, y, row) {
    const [spell, own] = [spellerOf(loaded), rowOf(loaded, y)];
    return row.length === own.length && row.every((name, x) => spell(own[x]) === spell(name));
}

/**
 * @param {Draft} draft
 * @param {(text: string) => string} change
 */
function rewriteGrid(draft, change) {
    const file = draft.top("grid")?.file ?? draft.level.path;
    if (!draft.project.files.has(file)) {
        throw new Refusal(`The grid is in ${file}, which is built in. Start from a copy of that.`);
    }
    draft.rewrite(file, change);
}

/**
 * @param {string} text
 * @param {string[]} lines
 */
function withLines(text, lines) {
    const {from, to, indent, rows} = blockAt(text, "grid");
    const margin =
        rows?.insert
            .match(/^ +(?=\S)/gm)
            ?.reduce((one, other) => (one.length < other.length ? one : other)) ??
        " ".repeat(indent + 2);
    const body = lines.map((line) => margin + line).join("\n");
    if (rows) return text.slice(0, rows.from) + body + text.slice(to);
    // The rows of a list may have comments, which a block has no place for.
    const [comment] = /** @type {string[]} */ (text.slice(to).match(/.*/));
    const start = text.lastIndexOf("\n", from - 1) + 1;
    const comments = [...text.slice(from, to).matchAll(/(?:^|["'\]],? ) *(# .*)$/gm)]
        .map((found) => `${" ".repeat(indent)}${found[1]}\n`)
        .join("");
    const head = text.slice(0, start) + comments + text.slice(start, from);
    return `${head} |${comment}\n${body}${text.slice(to + comment.length)}`;
}

/**
 * @param {Draft} draft
 * @param {string[][]} rows All of them.
 */
export function writeGrid(draft, rows) {
    rewriteGrid(draft, (text) => withLines(text, rows.map(writerFor(draft.level, rows))));
    draft.checks.push(
        (loaded) => loaded.height === rows.length && rows.every((row, y) => hasRow(loaded, y, row)),
    );
}

/**
 * @param {string} text
 * @param {Map<number, string[]>} changed
 * @param {Level} level
 * @returns {string | null} Null unless each row has a line or an item of its own.
 */
function withRows(text, changed, level) {
    const {separator, margin} = gridOf(level);
    const {from, to, rows, isList} = blockAt(text, "grid");
    const rowText = writerFor(level, [...changed.values()]);
    const hasAnchors = isList && /[-,[] *[&*]\w/.test(text.slice(from, to));
    if (hasAnchors || separatorFor(level, [...changed.values()]) !== separator) return null;
    const items = isList ? /** @type {unknown[]} */ (getIn(text, ["grid"])) : [];
    if (!margin && items.length === level.height) {
        return replaceAll(
            text,
            [...changed].map(([y, row]) => [
                ["grid", y],
                Array.isArray(items[y]) ? row : rowText(row),
            ]),
        );
    }
    const lines = rows?.insert.split("\n") ?? [];
    const filled = lines.flatMap((line, i) => (/\S/.test(line) ? [i] : []));
    if (margin || !rows || filled.length !== level.height) return null;
    const indent = " ".repeat(Math.min(...filled.map((i) => lines[i].search(/[^ ]/))));
    for (const [y, row] of changed) lines[filled[y]] = indent + rowText(row);
    return text.slice(0, rows.from) + lines.join("\n") + text.slice(rows.to);
}

/**
 * @param {Draft} draft
 * @param {Map<number, string[]>} changed Rows by their y.
 */
export function writeRows(draft, changed) {
    const {level} = draft;
    const whole = () =>
        Array.from({length: level.height}, (_, y) => changed.get(y) ?? rowOf(level, y));
    rewriteGrid(
        draft,
        (text) =>
            withRows(text, changed, level) ??
            withLines(text, whole().map(writerFor(level, [...changed.values()]))),
    );
    draft.checks.push(
        (loaded) =>
            loaded.height === level.height &&
            [...changed].every(([y, row]) => hasRow(loaded, y, row)),
    );
}
