// An edit in the making. It knows which file holds each key of the level.
import {Refusal} from "../core/core.js";
import {keyOf, valueOf} from "./keys.js";
import {YAML, isBuiltIn, namesFile, relative} from "./paths.js";
import {withText} from "./project.js";
import {appendAll, removeAll, replaceAll, setIn, swapIn, writtenSteps} from "./yaml_edit.js";
import {withTexts, withValue} from "./yaml_text.js";

/**
 * @typedef {import("./yaml_text.js").Value} Value
 * @typedef {import("./yaml_edit.js").Path} Path
 * @typedef {import("../core/core.js").Written} Written
 */

/** Keys that belong to the whole game, and so go into a file that its levels include. */
export const GAME_KEYS = [
    "title",
    "player",
    "weapons",
    "ammo_kinds",
    "vars",
    "hud",
    "hud_size",
    "hud_aspect",
    "screens",
    "episodes",
    "high_scores",
    "ending",
    "credits",
    "sounds",
    "keys",
    "colours",
    "show",
    "icon",
    "window_name",
    "font",
    "words",
];

export class Draft {
    /**
     * @param {import("../core/core.js").Core} core
     * @param {import("./project.js").Project} project
     * @param {import("../core/core.js").Level} level As the project's current level was loaded.
     */
    constructor(core, project, level) {
        this.core = core;
        this.project = project;
        this.level = level;
        /** @type {((loaded: import("../core/core.js").Level) => boolean)[]} What must then hold. */
        this.checks = [];
        /** @type {Set<string>} The files from which something has been taken out. */
        this.thinned = new Set();
    }

    /**
     * @param {string} file
     * @param {(text: string) => string} change
     */
    rewrite(file, change) {
        if (!YAML.test(file)) {
            throw new Refusal(`${file} is not a YAML level, so it can be changed only as text.`);
        }
        const text = change(this.core.textOf(this.project.files, file));
        this.project = withText(this.core, this.project, file, text);
    }

    /** @param {string} key */
    top(key) {
        return keyOf(this.core, this.level.root, key);
    }

    /**
     * @param {string} key One at the top.
     * @returns {string} The file that takes what is new under it.
     */
    homeOf(key) {
        const own = this.level.path;
        if (!GAME_KEYS.includes(key)) return own;
        const include = this.top("include");
        const included = include ? [valueOf(include)].flat(1) : [];
        return `${[this.top(key)?.file, ...included.reverse(), own].find(
            (file) => typeof file === "string" && this.project.files.has(file),
        )}`;
    }

    /**
     * A level overrides what it includes a whole key, or a whole entry of a section, at a time.
     * @param {Path} path
     */
    unitOf([key, ...rest]) {
        const top = this.top(`${key}`);
        const inSection = rest.length > 0 && Boolean(top?.map);
        const node = inSection ? top?.map?.find((each) => each.key === rest[0]) : top;
        const path = [top?.key ?? key, ...rest];
        const file = node && !isBuiltIn(node.file) ? node.file : this.homeOf(`${key}`);
        return {node, file, path, depth: inSection ? 2 : 1};
    }

    /**
     * What is built in, or merged in by "<<", has no text here to change.
     * @param {Path} path
     * @returns {{file: string, path: Path, depth: number, node?: Written}} Any such node on the
     *     path, and its depth.
     */
    borrowedOn(path) {
        const unit = this.unitOf(path);
        if (!unit.node || isBuiltIn(unit.node.file)) return unit;
        const text = YAML.test(unit.file) ? this.core.textOf(this.project.files, unit.file) : "";
        const depth = Math.max(writtenSteps(text, unit.path) + 1, unit.depth);
        /** @type {Written | undefined} */
        let node = text.includes("<<") && depth <= path.length ? unit.node : undefined;
        for (const step of path.slice(unit.depth, depth)) {
            node = node?.map?.find(({key}) => key === step) ?? node?.list?.[Number(step)];
        }
        // The rest of a section that is merged in would be lost beside a new one.
        const isSection = node && !writtenSteps(text, unit.path);
        return isSection
            ? {...unit, depth: 1, node: this.top(`${path[0]}`)}
            : {...unit, depth, node};
    }

    /**
     * @param {string} file
     * @param {Path} path
     * @param {Value} value
     */
    static asWrittenIn(file, path, value) {
        const key = `${path.filter((step) => typeof step === "string").pop()}`;
        return withTexts(
            value,
            (text, its) => (namesFile(text, its) ? relative(file, text) : text),
            key,
        );
    }

    /**
     * @param {Path} path From the top of the level's keys.
     * @param {Value | undefined} value With paths from the project's root. Undefined takes it out.
     */
    set(path, value) {
        const {node, file, path: typed, depth} = this.borrowedOn(path);
        const own = node ? typed.slice(0, depth) : typed;
        const whole = node ? withValue(valueOf(node), typed.slice(depth), value) : value;
        if (node && whole === undefined) {
            const source = isBuiltIn(node.file) ? `${node.file}, which is built in` : "a '<<'";
            throw new Refusal(
                `'${node.key}' comes from ${source}. It can be changed, but not taken out.`,
            );
        }
        if (value === undefined) this.thinned.add(file);
        this.rewrite(file, (text) =>
            setIn(text, own, whole && Draft.asWrittenIn(file, own, whole)),
        );
    }

    /**
     * Copies what is borrowed to the project, so that its text can be worked on.
     * @param {Path} path
     */
    own(path) {
        const {node, file, path: typed, depth} = this.borrowedOn(path);
        if (node) this.set(path.slice(0, depth), valueOf(node));
        return {file, typed};
    }

    /**
     * @param {string} key That of a list at the top.
     * @param {Value[]} values
     */
    append(key, values) {
        if (!values.length) return;
        const {file, typed} = this.own([key]);
        const written = values.map((value) => Draft.asWrittenIn(file, typed, value));
        this.rewrite(file, (text) => appendAll(text, typed, written));
    }

    /**
     * @param {string} key That of a list at the top.
     * @param {number[]} indices In order.
     */
    removeItems(key, indices) {
        if (!indices.length) return;
        const {file, typed} = this.own([key]);
        this.rewrite(file, (text) => removeAll(text, typed, indices));
    }

    /**
     * @param {Path} path A list's.
     * @param {number} index It changes places with the next.
     */
    swap(path, index) {
        const {file, typed} = this.own(path);
        this.rewrite(file, (text) => swapIn(text, typed, index));
    }

    /** @param {[Path, Value][]} changes Of values that are there. What is built in is left. */
    replace(changes) {
        const units = changes.map(([path, value]) => ({...this.unitOf(path), value}));
        for (const file of new Set(units.map((unit) => unit.file))) {
            this.rewrite(file, (text) =>
                replaceAll(
                    text,
                    units
                        .filter((unit) => unit.file === file)
                        .map(({path, value}) => [path, value]),
                ),
            );
        }
    }
}
