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
 * @param {string[]} row
 * @param {string} separator
 */
function rowText(row, separator) {
    // A space at an end of a row would be taken for its indent, or dropped.
    const last = row.length - 1;
    return row.map((name, x) => (name === " " && (!x || x === last) ? "." : name)).join(separator);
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
    const [comment] = /** @type {string[]} */ (text.slice(to).match(/.*/));
    return `${text.slice(0, from)} |${comment}\n${body}${text.slice(to + comment.length)}`;
}

/**
 * @param {Draft} draft
 * @param {string[][]} rows All of them.
 */
export function writeGrid(draft, rows) {
    const {separator} = gridOf(draft.level);
    rewriteGrid(draft, (text) =>
        withLines(
            text,
            rows.map((row) => rowText(row, separator)),
        ),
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
    const {rows, isList} = blockAt(text, "grid");
    const items = isList ? /** @type {unknown[]} */ (getIn(text, ["grid"])) : [];
    if (!margin && items.length === level.height) {
        return replaceAll(
            text,
            [...changed].map(([y, row]) => [
                ["grid", y],
                Array.isArray(items[y]) ? row : rowText(row, separator),
            ]),
        );
    }
    const lines = rows?.insert.split("\n") ?? [];
    const filled = lines.flatMap((line, i) => (/\S/.test(line) ? [i] : []));
    if (margin || !rows || filled.length !== level.height) return null;
    const indent = " ".repeat(Math.min(...filled.map((i) => lines[i].search(/[^ ]/))));
    for (const [y, row] of changed) lines[filled[y]] = indent + rowText(row, separator);
    return text.slice(0, rows.from) + lines.join("\n") + text.slice(rows.to);
}

/**
 * @param {Draft} draft
 * @param {Map<number, string[]>} changed Rows by their y.
 */
export function writeRows(draft, changed) {
    const {level} = draft;
    rewriteGrid(
        draft,
        (text) =>
            withRows(text, changed, level) ??
            withLines(
                text,
                Array.from({length: level.height}, (_, y) =>
                    rowText(changed.get(y) ?? rowOf(level, y), gridOf(level).separator),
                ),
            ),
    );
}
