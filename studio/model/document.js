// The open project, its history, and its current level as the loader sees it.
import {Refusal} from "../core/core.js";
import {Draft} from "./draft.js";
import {History} from "./history.js";
import {withoutLine} from "./problems.js";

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

    /** @param {Project} project */
    load(project) {
        const level = this.core.loadLevel(project.files, project.current);
        this.close();
        Object.assign(this, {level, error: ""});
    }

    reload() {
        try {
            this.load(this.project);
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
            try {
                this.load(draft.project);
            } catch (error) {
                throw error instanceof Refusal ? new Refusal(withoutLine(error.message)) : error;
            }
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
