// The open project, its history, and its current level as the loader sees it.
import {Refusal} from "../core/core.js";
import {Draft} from "./draft.js";
import {History} from "./history.js";
import {withoutLine} from "./problems.js";
import {levelName, levelsOf} from "./project.js";

/** @typedef {import("./project.js").Project} Project */

export class Document {
    /**
     * @param {import("../core/core.js").Core} core
     * @param {Project} project
     */
    constructor(core, project) {
        this.core = core;
        this.history = new History(project);
        /** @type {import("../core/core.js").Level | null} After an error, the last good one. */
        this.level = null;
        this.error = "";
        this.reload();
    }

    get project() {
        return this.history.project;
    }

    close() {
        this.core.unload(this.level);
        this.level = null;
    }

    /** @param {import("../core/core.js").Level} level */
    adopt(level) {
        this.close();
        Object.assign(this, {level, error: ""});
    }

    /**
     * @param {Project} project
     * @param {string} path
     * @returns {string} Why that level does not load, if it does not.
     */
    errorIn({files}, path) {
        try {
            this.core.unload(this.core.loadLevel(files, path));
            return "";
        } catch (error) {
            if (error instanceof Refusal) return error.message;
            throw error;
        }
    }

    /**
     * @param {Draft} draft
     * @returns {import("../core/core.js").Level} Its level, if the edit has done what it meant to.
     */
    verify({project, checks, thinned}) {
        const {core} = this;
        const isShared = [...thinned].some((file) => file !== project.current);
        for (const path of isShared ? levelsOf(core, project) : []) {
            if (
                path === project.current ||
                !this.errorIn(project, path) ||
                this.errorIn(this.project, path)
            )
                continue;
            throw new Refusal(`The level ${levelName(core, project, path)} still needs this.`);
        }
        let level;
        try {
            level = core.loadLevel(project.files, project.current);
        } catch (error) {
            if (!(error instanceof Refusal)) throw error;
            const isNeeded = thinned.size > 0 && /there is no [^;]*'/.test(error.message);
            throw new Refusal(
                isNeeded
                    ? "Something else in the level still names this, so it stays."
                    : withoutLine(error.message),
            );
        }
        if (checks.every((check) => check(level))) return level;
        core.unload(level);
        throw new Refusal(
            "As the level is written, this would change more than you asked for. Use the Text pane.",
        );
    }

    reload() {
        try {
            this.adopt(this.core.loadLevel(this.project.files, this.project.current));
        } catch (error) {
            if (!(error instanceof Refusal)) throw error;
            this.error = error.message;
            if (this.level?.path !== this.project.current) this.close();
        }
    }

    /**
     * An edit by a tool or a form. One that would keep the level from loading is refused.
     * @template T
     * @param {(draft: Draft) => T} change
     * @param {unknown} [gesture] As History has it.
     */
    edit(change, gesture) {
        if (this.error || !this.level) {
            throw new Refusal("The level has a mistake. Mend it in the Text pane, or undo.");
        }
        const draft = new Draft(this.core, this.project, this.level);
        const result = change(draft);
        if (draft.project !== this.project) {
            this.adopt(this.verify(draft));
            this.history.record(draft.project, gesture);
        }
        return result;
    }

    /**
     * An edit of the files themselves, which may well hold a mistake for a while.
     * @param {Project} project
     * @param {unknown} [gesture]
     */
    replace(project, gesture) {
        if (project === this.project) return;
        this.history.record(project, gesture);
        this.reload();
    }

    /** @param {unknown} gesture Its edits are taken back, and cannot be redone. */
    cancel(gesture) {
        if (this.history.gesture !== gesture) return;
        this.undo();
        this.history.undone.pop();
    }

    undo() {
        this.history.undo();
        this.reload();
    }

    redo() {
        this.history.redo();
        this.reload();
    }
}
