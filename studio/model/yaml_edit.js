// Changes one value of a YAML text, and leaves every other byte as it was written.
import {isAlias, isMap, isPair, isScalar, isSeq, parseDocument} from "yaml";
import {Refusal} from "../core/core.js";
import {flowText, itemText, keyText, pairText, valueText, withValue} from "./yaml_text.js";

/**
 * @typedef {import("./yaml_text.js").Value} Value
 * @typedef {(string | number)[]} Path
 * @typedef {import("yaml").ParsedNode} Node
 * @typedef {import("yaml").Pair<Node, Node | null>} Pair
 * @typedef {import("yaml").YAMLMap.Parsed | import("yaml").YAMLSeq.Parsed} Collection
 * @typedef {{from: number, to: number, insert: string}} Splice
 * @typedef {{parent: Collection, index: number}} Slot
 */

const OPTIONS = {
    schema: "failsafe",
    uniqueKeys: false,
    keepSourceTokens: true,
    prettyErrors: false,
};
const LONGEST_LINE = 100;
const UNCHANGEABLE = "This is written in a way that only the Text pane can change.";

let lastParsed = {text: "", document: parseDocument("", OPTIONS)};

/** @param {string} text */
function parse(text) {
    if (text !== lastParsed.text) lastParsed = {text, document: parseDocument(text, OPTIONS)};
    return lastParsed.document;
}

/** @param {string} text The loader takes a comment with no space before it, which does no harm. */
const faultOf = (text) =>
    parse(text).errors.find(({message}) => !message.startsWith("Comments must"));

/** @param {Pair | Node} item */
const nodeOf = (item) => (isPair(item) ? item.value : item);
/** @param {Pair | Node} item */
const nameOf = (item) => (isPair(item) && isScalar(item.key) ? `${item.key.value}` : "");
/** @type {(text: string, at: number) => number} */
const lineStart = (text, at) => at && text.lastIndexOf("\n", at - 1) + 1;
/** @type {(text: string, at: number) => number} */
const lineEnd = (text, at) => (text.includes("\n", at) ? text.indexOf("\n", at) : text.length);
/** @type {(text: string, at: number) => number} */
const columnOf = (text, at) => at - lineStart(text, at);

/**
 * @param {string} text
 * @param {Pair | Node} item
 * @returns {number} Just past its last character, and before any comment.
 */
function endOf(text, item) {
    if (isPair(item)) return endOf(text, item.value ?? item.key);
    if ((isMap(item) || isSeq(item)) && !item.flow) {
        return endOf(text, item.items[item.items.length - 1]);
    }
    let end = item.range[1];
    while (/\s/.test(text[end - 1])) end--;
    return end;
}

/**
 * @param {Slot} slot
 * @returns {number} That of its dash, its anchor or its key.
 */
function startOf({parent, index}) {
    const item = parent.items[index];
    const own = (isPair(item) ? item.key : item).range[0];
    const marks =
        (parent.srcToken?.items ?? []).filter(
            (each) =>
                parent.flow ||
                isMap(parent) ||
                each.start.some((token) => token.type === "seq-item-ind"),
        )[index]?.start ?? [];
    return (
        marks.find((token) => /seq-item-ind|anchor|tag|explicit/.test(token.type))?.offset ?? own
    );
}

/**
 * Follows a path as far as it is written out.
 * @param {string} text
 * @param {Path} path
 */
function follow(text, path) {
    const document = parse(text);
    const fault = faultOf(text);
    if (fault) {
        const line = text.slice(0, fault.pos[0]).split("\n").length;
        throw new Refusal(
            `Line ${line} is not strict YAML, so only the Text pane can change this file: ${fault.message}.`,
        );
    }
    /** @type {Slot[]} */
    const slots = [];
    let node = /** @type {Node | null} */ (document.contents);
    for (const step of path) {
        // An included file may spell a section with other capitals.
        /** @type {(name: string) => string} */
        const fold = slots.length ? String : (name) => name.toLowerCase();
        /** @type {number} */
        const index =
            isMap(node) && typeof step === "string"
                ? node.items.findIndex((pair) => fold(nameOf(pair)) === fold(step))
                : isSeq(node) && typeof step === "number" && step < node.items.length
                  ? step
                  : -1;
        if (index < 0) break;
        const parent = /** @type {Collection} */ (node);
        slots.push({parent, index});
        node = nodeOf(parent.items[index]);
    }
    return {slots, node, rest: path.slice(slots.length)};
}

/**
 * @param {string} text
 * @param {unknown} node
 * @returns {Value}
 */
function valueOf(text, node) {
    if (isAlias(node)) return valueOf(text, node.resolve(parse(text)));
    if (isSeq(node)) return node.items.map((item) => valueOf(text, item));
    if (!isMap(node)) return isScalar(node) ? `${node.value ?? ""}` : "";
    return new Map(
        node.items.map((pair) => [nameOf(/** @type {Pair} */ (pair)), valueOf(text, pair.value)]),
    );
}

/**
 * @param {string} text
 * @param {Slot} slot
 * @param {Value} value
 * @param {boolean} opened
 * @returns {Splice}
 */
function replace(text, slot, value, opened) {
    const item = slot.parent.items[slot.index];
    const node = nodeOf(item);
    const to = endOf(text, item);
    if (!node) return {from: to, to, insert: `${text[to] === ":" ? "" : ":"} ${flowText(value)}`};
    let from = Math.min(node.range[0], to);
    while (/\s/.test(text[from - 1])) from--;
    const column = columnOf(text, startOf(slot));
    if (slot.parent.flow) {
        const gap = text.slice(from, Math.min(node.range[0], to)) || (isPair(item) ? " " : "");
        return {from, to, insert: gap + flowText(value)};
    }
    // A comment may stand between a key and a value on the next line.
    const below = /#[^\n]*$/.test(
        text.slice(isPair(item) ? item.key.range[1] : startOf(slot), from),
    );
    const written = isPair(item)
        ? valueText(value, column, opened)
        : itemText(value, column).slice(1);
    const gap = below && !written.startsWith("\n") ? `\n${" ".repeat(column + 1)}` : "";
    const header =
        isScalar(node) && /^BLOCK/.test(node.type ?? "") ? text.slice(node.range[0], to) : "";
    return {from, to, insert: gap + written + (header.match(/^\S*( +#.*)/)?.[1] ?? "")};
}

/**
 * @param {string} text
 * @param {Collection} parent It has an item.
 * @param {string | number} step
 * @param {Value} value
 * @param {{index: number, opened: boolean}} place
 * @returns {Splice}
 */
function insert(text, parent, step, value, {index, opened}) {
    const isLast = index === parent.items.length;
    const beside = {parent, index: Math.max(index - 1, 0)};
    const end = endOf(text, parent.items[beside.index]);
    if (parent.flow) {
        const item = (isMap(parent) ? `${keyText(`${step}`)}: ` : "") + flowText(value);
        const at = isLast ? end : startOf({parent, index});
        return {from: at, to: at, insert: isLast ? `, ${item}` : `${item}, `};
    }
    const column = columnOf(text, startOf(beside));
    const item = isMap(parent)
        ? pairText(`${step}`, value, column, opened)
        : itemText(value, column);
    const at = index ? lineEnd(text, end) : startOf(beside);
    const gap = `\n${" ".repeat(column)}`;
    return {from: at, to: at, insert: index ? gap + item : item + gap};
}

/**
 * @param {string} text
 * @param {Slot} slot One of several.
 * @returns {Splice}
 */
function remove(text, {parent, index}) {
    const [from, end] = [startOf({parent, index}), endOf(text, parent.items[index])];
    const hasLine =
        !text.slice(lineStart(text, from), from).trim() &&
        /^,?\s*(#.*)?$/.test(text.slice(end, lineEnd(text, end)));
    if (hasLine) {
        return {
            from: lineStart(text, from),
            to: Math.min(lineEnd(text, end) + 1, text.length),
            insert: "",
        };
    }
    if (index + 1 === parent.items.length) {
        return {from: endOf(text, parent.items[index - 1]), to: end, insert: ""};
    }
    const next = startOf({parent, index: index + 1});
    const hasComment = text.slice(end, next).includes("#");
    return {from, to: hasComment ? end + Number(text[end] === ",") : next, insert: ""};
}

/**
 * @param {string} text
 * @param {Path} path
 * @param {Value | undefined} value
 * @returns {Splice}
 */
function spliceFor(text, path, value) {
    const {slots, node, rest} = follow(text, path);
    const slot = slots[slots.length - 1];
    // What is new at the top, or in a section there, gets a line of its own.
    const opened = path.length > 1 && slots.length <= 1;
    const [step, ...deeper] = rest;
    if (!rest.length && value !== undefined) return replace(text, slot, value, false);
    if (!rest.length && slot.parent.items.length > 1) return remove(text, slot);
    if (!rest.length) {
        return spliceFor(text, path.slice(0, -1), isMap(slot.parent) ? new Map() : []);
    }
    const inner = withValue(undefined, deeper, value) ?? "";
    const fits = typeof step === "string" ? isMap(node) : isSeq(node);
    const parent = /** @type {Collection} */ (node);
    if (value === undefined && !isAlias(node)) return {from: 0, to: 0, insert: ""};
    if (fits && parent.items.length) {
        const last = parent.items.length - 1;
        const beforeGrid = !slot && nameOf(parent.items[last]).toLowerCase() === "grid";
        return insert(text, parent, step, inner, {
            index: beforeGrid ? last : last + 1,
            opened: opened && !slot,
        });
    }
    if (slot) {
        return replace(
            text,
            slot,
            withValue(valueOf(text, node), rest, value) ?? "",
            opened && !isAlias(node),
        );
    }
    if (isMap(node)) throw new Refusal(UNCHANGEABLE);
    const gap = /[^\n]$/.test(text) ? "\n" : "";
    return {
        from: text.length,
        to: text.length,
        insert: `${gap}${pairText(`${step}`, inner, 0, opened)}\n`,
    };
}

/**
 * @param {string} text
 * @param {Splice[]} splices They do not overlap.
 */
function apply(text, splices) {
    const changed = splices
        .sort((one, other) => other.from - one.from)
        .reduce(
            (whole, {from, to, insert}) => whole.slice(0, from) + insert + whole.slice(to),
            text,
        );
    if (faultOf(changed)) throw new Refusal(UNCHANGEABLE);
    return changed;
}

/**
 * @param {string} text
 * @param {Path} path
 * @returns {Value | undefined}
 */
export function getIn(text, path) {
    const {node, rest} = follow(text, path);
    if (rest.length && !isAlias(node)) return undefined;
    /** @type {Value | undefined} */
    let value = valueOf(text, node);
    for (const step of rest) {
        value =
            value instanceof Map
                ? value.get(`${step}`)
                : Array.isArray(value)
                  ? value[Number(step)]
                  : undefined;
    }
    return value;
}

/**
 * Brackets that grow by one action after another would end as one long line.
 * @param {string} text
 * @param {Path} path
 */
function unfolded(text, path) {
    const {slots} = follow(text, path);
    const slot = slots[slots.findIndex(({parent}) => parent.flow) - 1];
    const node = slot && nodeOf(slot.parent.items[slot.index]);
    if (!node) return text;
    const line = text.slice(lineStart(text, node.range[0]), lineEnd(text, node.range[1]));
    const hasMarks =
        /\n|[&*!]\w/.test(line) ||
        /\S/.test(text.slice(node.range[1], lineEnd(text, node.range[1])));
    if (line.length <= LONGEST_LINE || hasMarks) return text;
    return apply(text, [replace(text, slot, valueOf(text, node), false)]);
}

/**
 * @param {string} text
 * @param {string} key One at the top.
 * @returns {string} Its lines, if they would mean the same in another file.
 */
export function linesOf(text, key) {
    const [slot] = follow(text, [key]).slots;
    const from = slot && startOf(slot);
    if (!slot || slot.parent.flow || columnOf(text, from)) return "";
    const lines = text.slice(from, lineEnd(text, endOf(text, slot.parent.items[slot.index])));
    return /[\s[{,][&*]\w/.test(lines) ? "" : `${lines}\n`;
}

/**
 * @param {string} text
 * @param {Path} path What it lacks is made. An index past the end of a list adds to that.
 * @param {Value | undefined} value Undefined takes it out.
 */
export function setIn(text, path, value) {
    const spliced = apply(text, [spliceFor(text, path, value)]);
    const changed = value && typeof value !== "string" ? unfolded(spliced, path) : spliced;
    if (value !== undefined && flowText(getIn(changed, path) ?? "") !== flowText(value)) {
        throw new Refusal(UNCHANGEABLE);
    }
    return changed;
}

/**
 * As many setIn, with one reading of the text. What an alias stands for is left to its anchor.
 * @param {string} text
 * @param {[Path, Value][]} changes None is within another.
 */
export function replaceAll(text, changes) {
    return apply(
        text,
        changes
            .filter(([path]) => {
                const {node, rest} = follow(text, path);
                return !rest.length && !isAlias(node);
            })
            .map(([path, value]) => spliceFor(text, path, value)),
    );
}

/**
 * @param {string} text
 * @param {Path} path
 * @returns {number} How many of its steps are written out, or stand in an alias.
 */
export function writtenSteps(text, path) {
    const {slots, node} = follow(text, path);
    return isAlias(node) ? path.length : slots.length;
}

/**
 * As a setIn for each, with few readings of the text.
 * @param {string} text
 * @param {Path} path A list's.
 * @param {Value[]} values They go at its end.
 */
export function appendAll(text, path, [first, ...others]) {
    const old = getIn(text, path);
    const started = setIn(text, [...path, Array.isArray(old) ? old.length : 0], first);
    const list = /** @type {Collection} */ (follow(started, path).node);
    const place = {index: list.items.length, opened: false};
    const splices = others.map((value) => insert(started, list, 0, value, place));
    return splices.length
        ? apply(started, [{...splices[0], insert: splices.map((each) => each.insert).join("")}])
        : started;
}

/**
 * Likewise.
 * @param {string} text
 * @param {Path} path A list's.
 * @param {number[]} indices Of the items to take out, in order.
 */
export function removeAll(text, path, indices) {
    const {node, rest} = follow(text, path);
    const isBlock = !rest.length && isSeq(node) && !node.flow;
    // The first goes by itself, as it may leave the list empty.
    const together = isBlock ? indices.slice(1) : [];
    const parent = /** @type {Collection} */ (node);
    const thinned = apply(
        text,
        together.map((index) => remove(text, {parent, index})),
    );
    return indices
        .slice(0, indices.length - together.length)
        .reduceRight((whole, index) => setIn(whole, [...path, index], undefined), thinned);
}

/**
 * Swaps an item of a list with the next. Each keeps its own text.
 * @param {string} text
 * @param {Path} path The list's.
 * @param {number} index
 */
export function swapIn(text, path, index) {
    const {node, rest} = follow(text, path);
    if (rest.length || !isSeq(node)) {
        const list = [.../** @type {Value[]} */ (getIn(text, path))];
        list.splice(index, 2, list[index + 1], list[index]);
        return setIn(text, path, list);
    }
    const [one, other] = [index, index + 1].map((each) => {
        const end = endOf(text, node.items[each]);
        return {
            from: startOf({parent: node, index: each}),
            to: node.flow ? end : lineEnd(text, end),
        };
    });
    return apply(text, [
        {...one, insert: text.slice(other.from, other.to)},
        {...other, insert: text.slice(one.from, one.to)},
    ]);
}

/**
 * @param {string} text
 * @param {string} key One at the top.
 * @returns {{from: number, to: number, indent: number, rows: Splice | null, isList: boolean}}
 *     Where its value is, from its colon on; and the lines of that, if they follow a "|".
 */
export function blockAt(text, key) {
    const {
        slots: [slot],
        node,
    } = follow(text, [key]);
    if (!slot || !node || slot.parent.flow) throw new Refusal(UNCHANGEABLE);
    const pair = /** @type {Pair} */ (slot.parent.items[slot.index]);
    const to = endOf(text, node);
    const first = lineEnd(text, node.range[0]) + 1;
    return {
        from: text.indexOf(":", pair.key.range[1]) + 1,
        to,
        isList: isSeq(node),
        indent: columnOf(text, startOf(slot)),
        rows:
            isScalar(node) && node.type === "BLOCK_LITERAL"
                ? {from: first, to, insert: text.slice(first, to)}
                : null,
    };
}
