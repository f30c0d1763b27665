// The loader's messages, taken apart.

/**
 * @typedef {object} Problem
 * @property {boolean} isError
 * @property {string} file
 * @property {number} line From 1, or 0; as is the column.
 * @property {number} column
 * @property {string} cause
 * @property {{x: number, y: number} | null} cell
 */

/**
 * @param {string} message "file:line:column: cause", less what is not known.
 * @param {boolean} isError
 * @returns {Problem}
 */
export function problemOf(message, isError) {
    const [, file = "", line = 0, column = 0, cause = message] =
        message.match(/^(.+?\.\w+)(?::(\d+))?(?::(\d+))?: (.*)$/s) ?? [];
    const [, x, y] = cause.match(/\((\d+),(\d+)\)/) ?? [];
    return {isError, file, line: Number(line), column: Number(column), cause,
        cell: x ? {x: Number(x), y: Number(y)} : null};
}

/** @param {string} message */
export function sentenceOf(message) {
    const {cause, line} = problemOf(message, true);
    const text = line ? cause : message;
    return (line ? text[0].toUpperCase() + text.slice(1) : text) + (/[.?]$/.test(text) ? "" : ".");
}
