// Values as YAML text. The loader gives every scalar its meaning, so here all are strings.

/**
 * @typedef {string | ValueList | ValueMap} Value
 * @typedef {Array<Value>} ValueList
 * @typedef {Map<string, Value>} ValueMap
 */

const LONGEST_FLOW = 72;
/** What is safe without quotes, even between brackets. */
const PLAIN =
    /^((-?\.?|\.\.\/[./]*)[\p{L}\p{N}_(])([\p{L}\p{N}_./()'!?<>=+*%;-]|:(?=\w)| (?=[^ ]))*$/u;

/** @param {string} text */
export function quoted(text) {
    // YAML also takes these for line breaks, or does not allow them.
    return JSON.stringify(text).replace(
        /[\x7F-\x9F\u2028\u2029\uFEFF\uFFFE\uFFFF]/g,
        (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
}

/** @param {string} text */
function scalar(text) {
    return PLAIN.test(text) && !/^null$/i.test(text) ? text : quoted(text);
}

/** @param {string} key Tiles have names of one character, which read best all in quotes. */
export function keyText(key) {
    return [...key].length === 1 ? quoted(key) : scalar(key);
}

/**
 * @param {Value} value
 * @returns {string} On one line.
 */
export function flowText(value) {
    if (typeof value === "string") return scalar(value);
    if (Array.isArray(value)) return `[${value.map(flowText).join(", ")}]`;
    return `{${[...value].map(([key, item]) => `${keyText(key)}: ${flowText(item)}`).join(", ")}}`;
}

/**
 * @param {Value} value
 * @param {number} indent That of the key.
 * @param {boolean} opened A list or a map gets a line for each item, however short.
 * @returns {string} What follows the colon of a key.
 */
export function valueText(value, indent, opened = false) {
    const flow = flowText(value);
    if (typeof value === "string" || flow.length <= (opened ? 2 : LONGEST_FLOW)) return ` ${flow}`;
    const lines = Array.isArray(value)
        ? value.map((item) => itemText(item, indent + 2))
        : [...value].map(([key, item]) => pairText(key, item, indent + 2));
    return lines.map((line) => `\n${" ".repeat(indent + 2)}${line}`).join("");
}

/**
 * @param {string} key
 * @param {Value} value
 * @param {number} indent
 * @param {boolean} [opened]
 * @returns {string}
 */
export function pairText(key, value, indent, opened) {
    return `${keyText(key)}:${valueText(value, indent, opened)}`;
}

/**
 * @param {Value} value
 * @param {number} indent That of the dash.
 * @returns {string}
 */
export function itemText(value, indent) {
    return `- ${valueText(value, indent).trimStart()}`;
}

/**
 * @param {Record<string, Value | undefined>} entries
 * @returns {ValueMap}
 */
export function mapOf(entries) {
    return new Map(
        Object.entries(entries).flatMap(([key, value]) =>
            value === undefined ? [] : [[key, value]],
        ),
    );
}

/**
 * @param {Value | undefined} value
 * @param {(string | number)[]} path
 * @param {Value | undefined} change Undefined takes it out.
 * @returns {Value | undefined} A copy with that change.
 */
export function withValue(value, [step, ...rest], change) {
    if (step === undefined) return change;
    if (typeof step === "number") {
        const list = Array.isArray(value) ? [...value] : [];
        const item = withValue(list[step], rest, change);
        list.splice(step, 1, ...(item === undefined ? [] : [item]));
        return list;
    }
    const map = new Map(value instanceof Map ? value : []);
    const item = withValue(map.get(step), rest, change);
    if (item === undefined) map.delete(step);
    else map.set(step, item);
    return map;
}

/**
 * @param {Value} value
 * @param {(text: string, key: string) => string} change It is given the nearest key above a text.
 * @param {string} key That of the value itself.
 * @returns {Value}
 */
export function withTexts(value, change, key = "") {
    if (typeof value === "string") return change(value, key);
    if (Array.isArray(value)) return value.map((item) => withTexts(item, change, key));
    return new Map([...value].map(([name, item]) => [name, withTexts(item, change, name)]));
}

/** @param {number} number */
export function numberText(number) {
    return `${Number(number.toFixed(4))}`;
}
