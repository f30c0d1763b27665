// Stores the project soon after each change.
import {Conflict, newId, writeProject} from "./storage.js";
import {takeTyping} from "./widgets.jsx";

/**
 * @typedef {import("../model/project.js").Project} Project
 * @typedef {{id: string, revision: number, opened: Project | null, apart: boolean,
 *     waiting: {project: Project, name: string} | null}} Place
 */

/** In milliseconds. */
const DELAY = 400;
const FORKED =
    "Another tab has changed this game too, so your changes here are now a game of " +
    "their own. Both are under Games.";

export class Autosave {
    /** @param {(alarm?: string) => void} changed */
    constructor(changed) {
        this.changed = changed;
        /** @type {Place} */
        this.place = {id: "", revision: 0, opened: null, apart: true, waiting: null};
        /** Why the last change could not be stored. */
        this.fault = "";
        /** @type {Project["files"] | null} As they were last saved in a zip. */
        this.downloaded = null;
        this.writing = Promise.resolve();
        this.timer = 0;
        document.addEventListener("visibilitychange", () => this.flush());
        /** @type {() => boolean} Whether a dialog holds work that is not yet in the project. */
        this.hasUnkept = () => false;
        addEventListener("beforeunload", (event) => {
            takeTyping();
            this.flush();
            if (this.isAtRisk || this.hasUnkept()) event.preventDefault();
        });
    }

    /** Whether there are changes that exist nowhere else. */
    get isAtRisk() {
        const {waiting} = this.place;
        return Boolean(waiting) && waiting?.project.files !== this.downloaded;
    }

    /**
     * Nothing is stored until something changes.
     * @param {Project} opened
     * @param {{id: string, revision: number}} stored
     */
    begin(opened, {id, revision} = {id: newId(), revision: 0}) {
        this.flush();
        this.place = {id, revision, opened, apart: true, waiting: null};
        this.remember();
    }

    /** So that this tab comes back to the same project when it is loaded again. */
    remember() {
        history.replaceState({...history.state, project: this.place.id}, "");
    }

    /**
     * @param {Project} project
     * @param {string} name
     */
    note(project, name) {
        this.place.waiting = {project, name};
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.flush(), DELAY);
    }

    /** The next change does not join the version before it. */
    beginVersion() {
        this.place.apart = true;
    }

    flush() {
        const {place} = this;
        this.writing = this.writing.then(() => this.write(place));
        return this.writing;
    }

    /**
     * @param {Place} place
     * @returns {Promise<void>}
     */
    async write(place) {
        const {waiting} = place;
        if (!waiting) return;
        try {
            await writeProject({...place, ...waiting}, {...place, ...waiting});
            Object.assign(place, {
                revision: place.revision + 1,
                apart: false,
                waiting: place.waiting === waiting ? null : place.waiting,
            });
            this.fault = "";
        } catch (error) {
            if (error instanceof Conflict) {
                Object.assign(place, {id: `copy-${newId()}`, revision: 0});
                this.remember();
                this.changed(FORKED);
                await this.write(place);
                return;
            }
            this.fault =
                /** @type {Error | null} */ (error)?.name === "QuotaExceededError"
                    ? "This browser's storage is full"
                    : "This browser refuses to store anything";
        }
        this.changed();
    }
}
