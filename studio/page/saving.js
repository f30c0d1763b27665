// Taking the game out: as a zip, as a page, or to be played at once.
import {tileAt} from "../model/keys.js";
import {plainName} from "../model/paths.js";
import {toZip} from "../model/project.js";

/** @typedef {import("./studio.js").Studio} Studio */

/** In milliseconds. A browser reads the bytes after the click has returned. */
const DOWNLOAD_TIME = 60000;

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
    const href = URL.createObjectURL(
        new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (bytes)], {
            type: "application/octet-stream",
        }),
    );
    Object.assign(document.createElement("a"), {href, download: name}).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

/** @param {Studio} studio */
export function saveZip(studio) {
    studio.attempt(() => {
        const name = `${plainName(studio.name)}.zip`;
        download(name, toZip(studio.core, studio.project));
        studio.autosave.downloaded = studio.project.files;
        studio.notify(`Saved ${name}. The studio opens it again, and so does the slat command.`);
    });
}

/**
 * @param {Studio} studio
 * @param {string} path
 * @param {Parameters<Studio["core"]["page"]>[2]} options
 */
async function pageOf({core, project, sounds}, path, options) {
    const page = core.page(project.files, path, options);
    // Packing is what finds the sounds of the other levels.
    return (await sounds.measured()) ? core.page(project.files, path, options) : page;
}

/**
 * @param {Studio} studio
 * @param {boolean} withSources
 */
export async function exportPage(studio, withSources) {
    try {
        const {core, project} = studio;
        const name = `${plainName(studio.name)}.html`;
        const sources = withSources ? toZip(core, project) : undefined;
        const page = await pageOf(studio, project.first, {sources});
        download(name, page);
        studio.update({dialogs: []});
        studio.notify(`Exported ${name}, of ${(page.length / 1e6).toFixed(1)} MB.`);
    } catch (error) {
        studio.report(error);
    }
}

/**
 * @param {Studio} studio
 * @param {"here" | "title"} from
 */
export async function play(studio, from) {
    const {project, level, eye} = studio;
    const cell = {x: Math.floor(eye.x), y: Math.floor(eye.y)};
    const tile = level && tileAt(level, cell);
    const canStand = tile?.kind === "floor" && !tile.blocks;
    // A body needs more room than an eye.
    /** @type {(at: number, corner: number) => number} */
    const inset = (at, corner) => Math.min(Math.max(at, corner + 0.3), corner + 0.7);
    const pose = canStand
        ? {x: inset(eye.x, cell.x), y: inset(eye.y, cell.y), angle: eye.angle}
        : undefined;
    try {
        const page = await (from === "here"
            ? pageOf(studio, project.current, {from: pose})
            : pageOf(studio, project.first, {}));
        studio.sounds.stop();
        studio.update({trial: {page: new TextDecoder().decode(page), from}, notice: null});
    } catch (error) {
        studio.report(error);
    }
}
