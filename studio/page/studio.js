// All that the page shows, and what its parts share.
import {Refusal} from "../core/core.js";
import {FLOOR} from "../model/cells.js";
import {Document} from "../model/document.js";
import {keyOf, tileAt, tilesOf} from "../model/keys.js";
import {usualWall} from "../model/levels.js";
import {Library} from "../model/library.js";
import {problemOf} from "../model/problems.js";
import {fromBuiltIn, levelName, startingLevel} from "../model/project.js";
import {holds} from "../model/shapes.js";
import {Autosave} from "./autosave.js";
import {Looks} from "./looks.js";
import {Sounds} from "./sounds.js";

/**
 * @typedef {import("../model/shapes.js").Cell} Cell
 * @typedef {import("../model/shapes.js").Box} Box
 * @typedef {import("../model/project.js").Project} Project
 * @typedef {{type: "cell", cell: Cell} | {type: "region", box: Box} | {type: "start"} |
 *     {type: "thing", index: number} | {type: "tile", symbol: string} |
 *     {type: "kind", name: string}} Selection
 */

export const EMPTY_ROOM = "builtin:templates/room/level.yaml";
/** In milliseconds. The checker waits for a pause, as it takes longer than a load. */
const CHECK_DELAY = 350;
const NOTICE_TIME = 7000;

/**
 * @param {import("../core/core.js").Level} level
 * @param {Selection} selection
 */
function exists(level, selection) {
    switch (selection.type) {
        case "thing":
            return selection.index < level.things.length;
        case "cell":
            return holds(level, selection.cell);
        case "tile":
            return tilesOf(level).has(selection.symbol);
        case "kind":
            return level.kinds.some(({name}) => name === selection.name);
        case "region": {
            const {x, y, width, height} = selection.box;
            return x + width <= level.width && y + height <= level.height;
        }
        default:
            return true;
    }
}

export class Studio {
    /**
     * @param {import("../core/core.js").Core} core
     * @param {() => void} render
     */
    constructor(core, render) {
        this.core = core;
        this.render = render;
        this.sounds = new Sounds(core, () => this.checkSoon());
        this.library = new Library(core);
        this.looks = new Looks(core);
        this.autosave = new Autosave((text) => (text ? this.warn(text) : this.update()));
        this.document = new Document(core, fromBuiltIn(core, EMPTY_ROOM));

        this.tool = "room";
        /** What the tools paint with, put down and set. */
        this.brush = {
            symbol: "#",
            wall: "#",
            floor: FLOOR,
            kind: "",
            floor_height: 0.25,
            ceiling_height: 2,
            light: 0.4,
            /** @type {"floor_height" | "ceiling_height"} */ height: "floor_height",
        };
        /** @type {Selection | null} */
        this.selection = null;
        /** @type {import("../model/clips.js").Clip | null} */
        this.clip = null;
        this.eye = {x: 0, y: 0, angle: 0, shear: 0};
        /** The point in the middle of the plan, and its pixels a cell. 0 fits the map in. */
        this.viewport = {x: 0, y: 0, scale: 0, isFitted: false};
        /** @type {Cell | null} Under the pointer, or where the arrow keys have gone. */
        this.cursor = null;
        /** @type {{cells?: [Cell, string][], box?: Box} | null} What a drag will do. */
        this.preview = null;

        this.tab = "Selection";
        this.pane = "Problems";
        /** The file in the Text pane, and a line to go to. */
        this.text = {file: "", line: 0, column: 0};
        /** @type {import("../model/problems.js").Problem[]} */
        this.warnings = [];
        /** @type {(() => import("preact").ComponentChild)[]} The last is on top. */
        this.dialogs = [];
        /** @type {{text: string, isAlarm: boolean, stays?: boolean} | null} */
        this.notice = null;
        /** @type {{page: string, from: "here" | "title"} | null} */
        this.trial = null;

        /** @type {Set<() => void>} Of the canvases. */
        this.painters = new Set();
        this.due = {frame: false, render: false, stroke: false};
        this.timers = {check: 0, notice: 0};
        /** The level that the eye and the plan were last set for. */
        this.visit = "";
        /** The same for the rest, which follows even a level that does not load. */
        this.current = "";
        /** A tool is between its press and its release. */
        this.isDragging = false;
    }

    get level() {
        return this.document.level;
    }

    get project() {
        return this.document.project;
    }

    get name() {
        const {core, level, project} = this;
        const title = keyOf(core, level?.root, "title");
        return (
            title?.text ||
            keyOf(core, title, "text")?.text ||
            levelName(core, project, startingLevel(core, project))
        );
    }

    get problems() {
        const {error} = this.document;
        return error ? [problemOf(error, true)] : this.warnings;
    }

    /** Paints the canvases at the next frame. */
    redraw() {
        if (this.due.frame) return;
        this.due.frame = true;
        requestAnimationFrame(() => {
            const {render, stroke} = this.due;
            this.due = {frame: false, render: false, stroke: false};
            // A stroke shows on the canvases first, and in the rest of the page a frame later.
            if (render && stroke) this.update();
            else if (render) this.render();
            this.painters.forEach((paint) => paint());
        });
    }

    /** @param {Partial<Studio>} [changes] The whole page follows at the next frame. */
    update(changes = {}) {
        Object.assign(this, changes);
        this.due.render = true;
        this.redraw();
    }

    /**
     * @param {string} text
     * @param {boolean} isAlarm
     */
    notify(text, isAlarm = false) {
        clearTimeout(this.timers.notice);
        this.timers.notice = setTimeout(
            () => [this.dropNotice(), this.update()],
            NOTICE_TIME + 40 * text.length,
        );
        this.update({notice: {text, isAlarm}});
    }

    /** @param {string} text It stays until it is closed or another notice comes. */
    warn(text) {
        this.update({notice: {text, isAlarm: true, stays: true}});
    }

    /** The user has moved on. */
    dropNotice() {
        if (!this.notice?.stays) this.notice = null;
    }

    /** @param {unknown} error */
    report(error) {
        if (error instanceof Refusal) {
            this.notify(error.message.split("\n").join(" · "), true);
            return;
        }
        this.notify(
            `Something went wrong in the studio (${error}). Your project is as it was.`,
            true,
        );
        console.error(error);
    }

    /**
     * @template T
     * @param {() => T} act
     * @returns {T | undefined} Undefined once it has said what went wrong.
     */
    attempt(act) {
        try {
            return act();
        } catch (error) {
            this.report(error);
            return undefined;
        }
    }

    /**
     * @template T
     * @param {(draft: import("../model/draft.js").Draft) => T} change
     * @param {unknown} [gesture]
     */
    edit(change, gesture) {
        return this.change(() => this.document.edit(change, gesture));
    }

    /**
     * @param {Project} project
     * @param {unknown} [gesture]
     */
    replace(project, gesture) {
        this.change(() => this.document.replace(project, gesture));
    }

    /**
     * @template T
     * @param {() => T} act Something that is done to the document.
     */
    change(act) {
        const before = this.project;
        const result = this.attempt(act);
        if (this.project === before) return result;
        this.dropNotice();
        this.follow();
        if (this.project.files !== before.files) this.autosave.note(this.project, this.name);
        return result;
    }

    /**
     * @param {Project} project
     * @param {{id: string, revision: number}} [stored] Where the browser has it.
     */
    open(project, stored) {
        const opened = new Document(this.core, project);
        this.document.close();
        this.autosave.begin(project, stored);
        Object.assign(this, {
            document: opened,
            visit: "",
            current: "",
            dialogs: [],
            clip: null,
            trial: null,
        });
        this.follow();
        if (opened.error) this.update({pane: "Text"});
    }

    /** Keeps the rest in step with the document. */
    follow() {
        const {level, project, brush} = this;
        if (this.current !== project.current) {
            Object.assign(this, {
                current: project.current,
                selection: null,
                cursor: null,
                warnings: [],
                text: {file: project.current, line: 0, column: 0},
            });
        }
        if (!project.files.has(this.text.file)) this.text.file = project.current;
        if (level && this.visit !== level.path) {
            this.visit = level.path;
            this.eye = {...level.start, shear: 0};
            this.viewport.scale = 0;
            Object.assign(brush, {symbol: "", wall: "", floor: FLOOR});
        }
        if (level) this.keepWithin(level);
        this.checkSoon();
        this.update();
    }

    /** @param {import("../core/core.js").Level} level */
    keepWithin(level) {
        const {brush, selection} = this;
        const tiles = tilesOf(level);
        if (!tiles.has(brush.wall)) brush.wall = usualWall(level);
        if (!tiles.has(brush.floor)) brush.floor = FLOOR;
        if (!tiles.has(brush.symbol)) brush.symbol = brush.wall;
        if (!level.kinds.some(({name}) => name === brush.kind))
            brush.kind = level.kinds[0]?.name ?? "";
        if (!holds(level, this.eye)) this.eye = {...level.start, shear: 0};
        if (this.cursor && !holds(level, this.cursor)) this.cursor = null;
        if (selection && !exists(level, selection)) this.selection = null;
    }

    checkSoon() {
        clearTimeout(this.timers.check);
        this.timers.check = setTimeout(() => this.attempt(() => this.check()), CHECK_DELAY);
    }

    check() {
        const {errors, warnings} = this.core.check(this.project.files, this.project.current);
        const messages = [...errors, ...warnings];
        this.update({warnings: messages.map((each, i) => problemOf(each, i < errors.length))});
    }

    /** @param {Selection | null} selection */
    select(selection) {
        this.update({selection, tab: selection ? "Selection" : this.tab});
    }

    /**
     * Selects a cell, and brings it into the plan and the 3D view.
     * @param {Cell} cell
     */
    goTo(cell) {
        const {level} = this;
        if (!level || !holds(level, cell)) return;
        const [x, y] = [cell.x + 0.5, cell.y + 0.5];
        Object.assign(this.viewport, {x, y});
        const stands = [
            [-1, 0],
            [0, -1],
            [1, 0],
            [0, 1],
        ]
            .map(([dx, dy], i) => ({x: cell.x + dx, y: cell.y + dy, angle: 90 * i}))
            .find((each) => holds(level, each) && tileAt(level, each).kind === "floor");
        if (stands)
            this.eye = {x: stands.x + 0.5, y: stands.y + 0.5, angle: stands.angle, shear: 0};
        this.select({type: "cell", cell});
    }

    /** @param {() => import("preact").ComponentChild} dialog */
    show(dialog) {
        this.dropNotice();
        this.update({dialogs: [...this.dialogs, dialog]});
    }

    closeDialog() {
        this.update({dialogs: this.dialogs.slice(0, -1)});
    }
}
