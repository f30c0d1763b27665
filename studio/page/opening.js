// Bringing projects and files into the studio. What fails leaves the open project as it is.
import {Refusal} from "../core/core.js";
import {FONT, PICTURE, SOUND, YAML, plainName, stemOf} from "../model/paths.js";
import {problemOf} from "../model/problems.js";
import {fromBuiltIn, fromZip, withNewFile} from "../model/project.js";
import {showGames} from "./dialogs/games.jsx";
import {embeddedText, fromBase64} from "./embedded.js";
import {listProjects, readProject} from "./storage.js";
import {EMPTY_ROOM} from "./studio.js";

/**
 * @typedef {import("./studio.js").Studio} Studio
 * @typedef {import("../model/project.js").Project} Project
 * @typedef {{project: Project, id?: string, revision?: number, warnings?: string[]}} Found
 */

const GAME = /\.(zip|html?|ya?ml|txt|csv|map|cub|[ch](pp)?|cc|cs|java|[jt]s|py|go|rs|lua)$/i;
// The browser turns a photograph upright and makes it fit.
const OTHER_PICTURE = /\.(jpe?g|webp|bmp|avif)$/i;
const MOST_WARNINGS = 4;

/** @param {string} text */
function hashOf(text) {
    let hash = 0;
    for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 16777619);
    return `page-${text.length}-${hash >>> 0}`;
}

/**
 * Opens what this tab had open; or else the page's own game, the last one edited, or a new one.
 * @param {Studio} studio
 */
export async function resume(studio) {
    const {core} = studio;
    const own = embeddedText("sources");
    const page = own && hashOf(own);
    const last = history.state?.page === page && history.state.project;
    history.replaceState({page}, "");
    // If storage is refused, the first change says so.
    const stored = await listProjects()
        .then((all) => {
            const ids = all.map(({id}) => id);
            const id = ids.includes(last) ? last : page || ids[0];
            return id ? readProject(id) : null;
        })
        .catch(() => null);
    const project =
        stored?.project ?? (own && studio.attempt(() => fromZip(core, fromBase64(own))));
    studio.open(
        project || fromBuiltIn(core, EMPTY_ROOM),
        stored ?? (project ? {id: page, revision: 0} : undefined),
    );
    if (!project) showGames(studio);
    if (stored && own && !last) {
        studio.notify(
            "This game has the changes that you made to it in this browser. " +
                "Earlier versions has it as it came.",
        );
    }
}

/** @param {string[]} warnings */
function summaryOf(warnings) {
    const shown = warnings.slice(0, MOST_WARNINGS).join(" · ");
    const more = warnings.length - MOST_WARNINGS;
    return more > 0 ? `${shown} · ${more} more` : shown;
}

/**
 * @param {Studio} studio
 * @param {() => Promise<Found | null>} read
 */
export async function openProject(studio, read) {
    try {
        await studio.autosave.flush();
        const found = await read();
        if (!found) throw new Refusal("That game is no longer in this browser.");
        if (
            studio.autosave.isAtRisk &&
            !confirm(
                "The open game has changes that this browser " +
                    "could not store, and that are in no zip. Open another and lose them?",
            )
        )
            return;
        if (studio.autosave.hasUnkept() && !confirm("Throw away what you have painted?")) return;
        const {project, id, revision = 0, warnings = []} = found;
        studio.open(project, id ? {id, revision} : undefined);
        if (warnings.length) studio.warn(summaryOf(warnings));
    } catch (error) {
        studio.report(error);
    }
}

/**
 * @param {Studio} studio
 * @param {File} file
 */
async function bytesOf({core}, file) {
    const most = core.schema.limits.bytes;
    if (file.size > most) throw new Refusal(`${file.name} is past the limit of ${most >> 20} MB.`);
    return new Uint8Array(await file.arrayBuffer());
}

/**
 * The page is searched as text, and never made into a document.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function sourcesOf(name, bytes) {
    const [, text] =
        new TextDecoder().decode(bytes).match(/<script id="sources"[^>]{0,99}>([^<]*)</) ?? [];
    if (text === "") throw new Refusal(`${name} was exported without its sources. Open its zip.`);
    try {
        return fromBase64(text ?? "?");
    } catch (error) {
        throw new Refusal(`${name} is not a game that Slat exported with its sources.`);
    }
}

/**
 * @param {Studio} studio
 * @param {File[]} files A level, with any that it names.
 * @returns {Promise<Found>}
 */
async function projectOfLevel(studio, files) {
    const {core} = studio;
    const loose = new Map(
        await Promise.all(
            files.map(
                async (file) =>
                    /** @type {const} */ ([file.name.normalize(), await bytesOf(studio, file)]),
            ),
        ),
    );
    const project = fromZip(core, core.zip(loose), "these-files.zip");
    const level = core.loadLevel(project.files, project.first);
    core.unload(level);
    if (YAML.test(project.first) || !level.grid) return {project};
    // Only a level file has a place for tiles and things.
    const converted = new Map(project.files);
    converted.delete(project.first);
    converted.set("level.yaml", core.levelFile(project.files, project.first));
    // What the reader had to judge is settled in the level file, so Problems will not show it.
    const causeOf = (/** @type {string} */ warning) => problemOf(warning, false).cause;
    const shown = new Set(core.check(converted, "level.yaml").warnings.map(causeOf));
    const {warnings} = core.check(project.files, project.first);
    return {
        project: {files: converted, first: "level.yaml", current: "level.yaml"},
        warnings: warnings.filter((warning) => !shown.has(causeOf(warning))),
    };
}

/**
 * @param {Studio} studio
 * @param {File[]} files
 */
export function openFiles(studio, files) {
    const file = files.find(({name}) => /\.(zip|html?)$/i.test(name));
    return openProject(studio, async () => {
        if (!file) return projectOfLevel(studio, files);
        const bytes = await bytesOf(studio, file);
        const zip = /\.zip$/i.test(file.name) ? bytes : sourcesOf(file.name, bytes);
        return {project: fromZip(studio.core, zip, `${stemOf(file.name)}.zip`)};
    });
}

/**
 * @param {Studio} studio
 * @param {File} file
 */
async function pngOf({core}, file) {
    const image = await createImageBitmap(file).catch(() => {
        throw new Refusal(`This browser cannot read ${file.name}. Save it as a PNG.`);
    });
    const shrink = Math.min(
        1,
        core.schema.limits.pictureSide / Math.max(image.width, image.height),
    );
    const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * shrink));
    const canvas = Object.assign(document.createElement("canvas"), {width, height});
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.drawImage(image, 0, 0, width, height);
    return core.encodePng({width, height, pixels: context.getImageData(0, 0, width, height).data});
}

/**
 * @param {Studio} studio
 * @param {File} file
 */
async function artOf(studio, file) {
    const isOther = OTHER_PICTURE.test(file.name);
    const folder =
        isOther || PICTURE.test(file.name)
            ? "art/"
            : SOUND.test(file.name)
              ? "sounds/"
              : FONT.test(file.name)
                ? "fonts/"
                : "";
    if (!folder) {
        throw new Refusal(
            `${file.name} is not a picture, a sound (WAV, Ogg, FLAC or MP3) or a font.`,
        );
    }
    const own = await bytesOf(studio, file);
    const bytes = isOther ? await pngOf(studio, file) : own;
    const ending = isOther ? ".png" : file.name.replace(/.*\./s, ".").toLowerCase();
    if (folder === "art/")
        studio.core.decodePicture(new Map([[file.name.normalize(), bytes]]), file.name);
    return {folder, bytes, name: plainName(stemOf(file.name)) + ending};
}

/**
 * @param {Studio} studio
 * @param {File[]} files
 * @returns {Promise<string[]>} Their paths in the project.
 */
export async function addFiles(studio, files) {
    try {
        const read = await Promise.all(files.map((file) => artOf(studio, file)));
        let {project} = studio;
        const paths = read.map(({folder, name, bytes}) => {
            const added = withNewFile(studio.core, project, folder, name, bytes);
            project = added.project;
            return added.path;
        });
        studio.replace(project);
        studio.notify(`Added ${paths.length > 3 ? `${paths.length} files` : paths.join(", ")}.`);
        return paths;
    } catch (error) {
        studio.report(error);
        return [];
    }
}

/** @param {Studio} studio */
export function listenForDrops(studio) {
    /** @param {DragEvent} event */
    const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
    addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
    addEventListener(
        "drop",
        (event) => {
            const files = [...(event.dataTransfer?.files ?? [])];
            if (!files.length) return;
            event.preventDefault();
            event.stopPropagation();
            if (files.some(({name}) => GAME.test(name))) openFiles(studio, files);
            else
                addFiles(studio, files).then(
                    (paths) =>
                        paths.length && !studio.dialogs.length && studio.update({tab: "Files"}),
                );
        },
        {capture: true},
    );
}
