// The built-in tiles, things and weapons, which are copied into a level with all that they need.
import {freeSymbols} from "./cells.js";
import {entryOf, everyNode, keyOf, namesOf, valueOf} from "./keys.js";
import {PICTURE, freeName} from "./paths.js";
import {withTexts} from "./yaml_text.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** The section that the value of each of these keys is an entry of. */
const REFERS_TO = new Map([
    ["like", "things"],
    ["drops", "things"],
    ["missile", "things"],
    ["spawn", "things"],
    ["weapon", "weapons"],
]);

export class Library {
    /** @param {import("../core/core.js").Core} core */
    constructor(core) {
        this.core = core;
        this.level = core.loadLevel(new Map(), "builtin:templates/library.yaml");
        /** @type {Map<string, import("./yaml_text.js").Value> | null} */
        this.sheets = null;
    }

    /**
     * @param {string} section
     * @param {string} name
     */
    entry(section, name) {
        return /** @type {import("../core/core.js").Written} */ (
            entryOf(this.core, this.level, section, name)
        );
    }

    /**
     * @param {Draft} draft
     * @param {"things" | "weapons"} section
     * @param {string} name
     * @returns {string} Its name in the level.
     */
    add(draft, section, name) {
        const own = freeName(namesOf(this.core, draft.level, section), name, "", " ");
        const added = new Set();
        /** @type {(section: string, name: string, as: string) => void} */
        const copy = (its, from, as) => {
            added.add(`${its} ${as}`);
            for (const [{key, text = ""}] of everyNode(this.entry(its, from))) {
                const needs = REFERS_TO.get(key);
                if (
                    needs &&
                    !added.has(`${needs} ${text}`) &&
                    !entryOf(this.core, draft.level, needs, text)
                )
                    copy(needs, text, text);
            }
            draft.set([its, as], valueOf(this.entry(its, from)));
        };
        copy(section, name, own);
        return own;
    }

    /**
     * @param {string} name
     * @returns {string[]} The tiles that it acts on, and then those that it turns into.
     */
    partnersOf(name) {
        const {namedTiles, tiles} = this.level;
        const {aims} = tiles[new Map(namedTiles).get(name) ?? 0];
        return [
            ...namedTiles
                .filter(([, tile]) => aims.includes(tiles[tile].tag))
                .map(([each]) => each),
            ...[...everyNode(this.entry("tiles", name))].flatMap(
                ([{key, text}]) => (key === "to" && text) || [],
            ),
        ];
    }

    /** The tiles that do not come only with another. */
    get offeredTiles() {
        const partners = this.level.namedTiles.flatMap(([name]) => this.partnersOf(name));
        return this.level.namedTiles.filter(([name]) => !partners.includes(name));
    }

    /**
     * It brings its partners, under tags that are new to the level.
     * @param {Draft} draft
     * @param {string} name
     * @returns {string[]} Its symbol, and theirs.
     */
    addTile(draft, name) {
        const free = freeSymbols(draft);
        const symbols = new Map(
            [name, ...this.partnersOf(name)].map((each) => [each, free.next().value]),
        );
        const tags = new Map(
            this.level.tags.map((tag) => [tag, freeName(draft.level.tags, tag, "", "_")]),
        );
        for (const [each, symbol] of symbols) {
            draft.set(
                ["tiles", symbol],
                withTexts(
                    valueOf(this.entry("tiles", each)),
                    (text) => symbols.get(text) ?? tags.get(text) ?? text,
                ),
            );
        }
        return [...symbols.values()];
    }

    /**
     * @param {string} path Of a built-in picture.
     * @returns {import("./yaml_text.js").Value} With the frames and views that it has.
     */
    sheet(path) {
        this.sheets =
            this.sheets ??
            new Map(
                this.core.builtIn
                    .filter((each) => /\.yaml$/.test(each))
                    .flatMap((each) => this.sheetsIn(each)),
            );
        return this.sheets.get(path) ?? path;
    }

    /**
     * @param {string} path
     * @returns {[string, import("./yaml_text.js").Value][]}
     */
    sheetsIn(path) {
        if (!/^grid:/m.test(this.core.textOf(new Map(), path))) return [];
        const level = this.core.loadLevel(new Map(), path);
        this.core.unload(level);
        return [...(level.root ? everyNode(level.root) : [])].flatMap(([node]) => {
            const image = keyOf(this.core, node, "image");
            if (!image || !PICTURE.test(image.text ?? "")) return [];
            const map = node.map?.filter(({key}) => key !== "opacity");
            return [[`${valueOf(image)}`, valueOf({...node, map})]];
        });
    }
}
