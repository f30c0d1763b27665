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
    return {
        isError,
        file,
        line: Number(line),
        column: Number(column),
        cause,
        cell: x ? {x: Number(x), y: Number(y)} : null,
    };
}

/** @param {string} text */
const withStop = (text) => (/[.?]$/.test(text) ? text : `${text}.`);

/** @param {string} cause */
export const sentenceOf = (cause) => withStop(cause.charAt(0).toUpperCase() + cause.slice(1));

/**
 * A refused edit is in no text, so its line would mislead.
 * @param {string} message
 */
export function withoutLine(message) {
    const {cause, line} = problemOf(message, true);
    return line ? sentenceOf(cause) : message;
}
