// Copying and pasting cells and things, which may go to a level that lacks their tiles.
import {freeSymbols, plainSymbolAt, setCells} from "./cells.js";
import {entryOf, everyNode, valueOf} from "./keys.js";
import {cellsIn, holds, shifted} from "./shapes.js";
import {placedIn, pointValue} from "./things.js";
import {flowText, withTexts, withValue} from "./yaml_text.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./shapes.js").Box} Box
 * @typedef {import("./shapes.js").Cell} Cell
 * @typedef {import("./yaml_text.js").Value} Value
 *
 * @typedef {object} Clip
 * @property {Box} box
 * @property {string[]} symbols Row by row. None, for a thing by itself.
 * @property {{entry: Value, key: string, at: Cell}[]} things
 * @property {string} from The level.
 * @property {Record<"tiles" | "things", Map<string, Value>>} entries All that those need.
 */

const NAMES_A_TILE = ["like", "to"];
const NAMES_A_THING = [
    "like",
    "thing",
    "drops",
    "drops_instead",
    "remains",
    "missile",
    "spawn",
    "give",
];

/**
 * @param {Draft} draft
 * @param {Box} box
 * @param {number} [only] The index of a thing, to copy that and no cells.
 * @returns {Clip}
 */
export function copyRegion(draft, box, only) {
    const {core, level} = draft;
    const symbols =
        only === undefined ? cellsIn(box).map((cell) => plainSymbolAt(draft, cell)) : [];
    const things = placedIn(draft, box).filter(({index}) => index === (only ?? index));
    /** @type {Clip["entries"]} */
    const entries = {tiles: new Map(), things: new Map()};
    /** @type {(section: "tiles" | "things", name: string) => void} */
    const add = (section, name) => {
        const entry = entries[section].has(name) ? undefined : entryOf(core, level, section, name);
        if (!entry) return;
        entries[section].set(name, valueOf(entry));
        for (const [{key, text = ""}] of everyNode(entry)) {
            if (key === "like") add(section, text);
            else if (NAMES_A_TILE.includes(key)) add("tiles", text);
            else if (NAMES_A_THING.includes(key)) add("things", text);
        }
    };
    for (const symbol of new Set(symbols)) add("tiles", symbol);
    for (const {at} of things) add("things", level.kinds[at.kind].name);
    return {
        box,
        symbols,
        entries,
        from: level.path,
        things: things.map(({node, key, at}) => ({entry: valueOf(node), key, at})),
    };
}

/**
 * A thing is known by its name. A tile's symbol may mean anything in another level.
 * @param {Draft} draft
 * @param {Clip} clip
 * @returns {Map<string, string>} The symbols that the clip's tiles have here.
 */
function bringEntries(draft, {entries, from}) {
    const {core, level} = draft;
    /** @type {Map<string, string>} */
    const symbols = new Map();
    const known = new Map(
        draft.top("tiles")?.map?.map((each) => [flowText(valueOf(each)), each.key]),
    );
    const free = freeSymbols(draft);
    /** @type {(value: Value) => Value} */
    const renamed = (value) =>
        withTexts(value, (text, key) => (NAMES_A_TILE.includes(key) ? symbolOf(text) : text));
    /** @type {(symbol: string) => string} */
    const symbolOf = (symbol) => {
        const entry = entries.tiles.get(symbol);
        if (entry === undefined || symbols.has(symbol)) return symbols.get(symbol) ?? symbol;
        const own = entryOf(core, level, "tiles", symbol);
        const isSame = own && (from === level.path || flowText(valueOf(own)) === flowText(entry));
        // Two tiles may turn into each other, so each has its symbol before it has its keys.
        const spare = isSame ? symbol : free.next().value;
        symbols.set(symbol, spare);
        const value = isSame ? undefined : renamed(entry);
        const twin = value && known.get(flowText(value));
        if (twin) symbols.set(symbol, twin);
        else if (value) draft.set(["tiles", spare], value);
        return twin || spare;
    };
    for (const symbol of entries.tiles.keys()) symbolOf(symbol);
    for (const [name, entry] of entries.things) {
        if (entryOf(core, level, "things", name)) continue;
        draft.set(
            ["things", name],
            withTexts(entry, (text, key) => (key === "to" ? symbolOf(text) : text)),
        );
    }
    return symbols;
}

/**
 * @param {Draft} draft
 * @param {Clip} clip
 * @param {Cell} corner
 */
export function pasteRegion(draft, clip, corner) {
    const {box, symbols, things} = clip;
    const here = bringEntries(draft, clip);
    const cells = cellsIn({...box, ...corner});
    setCells(
        draft,
        symbols.map((symbol, i) => [cells[i], here.get(symbol) ?? symbol]),
    );
    const by = {x: corner.x - box.x, y: corner.y - box.y};
    const kept = things.filter(({at}) => holds(draft.level, shifted(at, by)));
    draft.append(
        "place",
        kept.map(
            ({entry, key, at}) => withValue(entry, [key], pointValue(shifted(at, by))) ?? entry,
        ),
    );
}
