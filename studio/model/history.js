// Undo and redo, over whole projects.

/** @typedef {import("./project.js").Project} Project */

/** The oldest steps are dropped once those that are kept have made so many bytes of files. */
const MOST_BYTES = 256 << 20;

/** @type {(from: Project, to: Project) => number} */
const bytesMade = (from, to) =>
    [...to.files].reduce(
        (sum, [path, bytes]) => sum + 64 + (from.files.get(path) === bytes ? 0 : bytes.length),
        0,
    );

export class History {
    /** @param {Project} project */
    constructor(project) {
        this.project = project;
        /** @type {{before: Project, after: Project, bytes: number}[]} */
        this.done = [];
        /** @type {typeof this.done} */
        this.undone = [];
        /** @type {unknown} */
        this.gesture = null;
    }

    /**
     * @param {Project} project
     * @param {unknown} [gesture] Edits that follow each other with the same one are one step.
     */
    record(project, gesture = null) {
        const goesOn = gesture !== null && gesture === this.gesture;
        const before = (goesOn && this.done.pop()?.before) || this.project;
        const changed = project.files !== before.files;
        if (changed) this.done.push({before, after: project, bytes: bytesMade(before, project)});
        Object.assign(this, {project, gesture: changed ? gesture : null});
        if (changed) this.undone = [];
        let total = this.done.reduce((sum, step) => sum + step.bytes, 0);
        while (total > MOST_BYTES && this.done.length > 1) total -= this.done.shift()?.bytes ?? 0;
    }

    /** It goes to the level where the edit was made, as does redo. */
    undo() {
        const step = this.done.pop();
        if (step) this.undone.push(step);
        Object.assign(this, {project: step?.before ?? this.project, gesture: null});
    }

    redo() {
        const step = this.undone.pop();
        if (step) this.done.push(step);
        Object.assign(this, {project: step?.after ?? this.project, gesture: null});
    }
}
