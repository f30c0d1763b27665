// A game's files. A project is never changed: each edit makes another, which shares the rest.
import {Refusal} from "../core/core.js";
import {YAML, baseName, folderOf, freeName, resolve} from "./paths.js";
import {getIn} from "./yaml_edit.js";

/**
 * @typedef {import("../core/core.js").Core} Core
 * @typedef {object} Project
 * @property {import("../core/core.js").Files} files
 * @property {string} first The level that the game starts in.
 * @property {string} current The level that is being edited.
 */

const encoder = new TextEncoder();

/**
 * @param {Project} project
 * @param {string} path
 * @param {Uint8Array | null} bytes Null takes the file out.
 * @returns {Project}
 */
export function withFile(project, path, bytes) {
    const files = new Map(project.files);
    if (bytes) files.set(path, bytes);
    else files.delete(path);
    return {
        ...project,
        files,
        current: files.has(project.current) ? project.current : project.first,
    };
}

/**
 * The file keeps its line ends and its byte-order mark.
 * @param {Core} core
 * @param {Project} project
 * @param {string} path
 * @param {string} text
 */
export function withText(core, project, path, text) {
    const old = project.files.get(path);
    if (old && text === core.textOf(project.files, path)) return project;
    const mark = old?.[0] === 0xef && old[1] === 0xbb ? "\uFEFF" : "";
    const bytes = encoder.encode(mark + (old?.includes(13) ? text.replace(/\n/g, "\r\n") : text));
    core.texts.set(bytes, text);
    return withFile(project, path, bytes);
}

/**
 * @param {Core} core
 * @param {Project} project
 * @param {string} folder With its slash, from the first level's.
 * @param {string} name
 * @param {Uint8Array} bytes
 * @returns {{project: Project, path: string}} No file is overwritten.
 */
export function withNewFile(core, project, folder, name, bytes) {
    const {limits} = core.schema;
    const total = [...project.files.values()].reduce(
        (sum, each) => sum + each.length,
        bytes.length,
    );
    if (project.files.size >= limits.files || total > limits.bytes) {
        throw new Refusal(
            `${name} would take the project past its limit of ${limits.files} ` +
                `files and ${limits.bytes >> 20} MB.`,
        );
    }
    const [, stem, ending = ""] = /** @type {string[]} */ (name.match(/^(.*?)(\.[^.]*)?$/s));
    const path = freeName(project.files.keys(), folderOf(project.first) + folder + stem, ending);
    return {project: withFile(project, path, bytes), path};
}

/**
 * @param {Core} core
 * @param {Project} project
 * @param {string} path
 */
function textOrNothing(core, project, path) {
    try {
        return YAML.test(path) ? core.textOf(project.files, path) : "";
    } catch (error) {
        if (error instanceof Refusal) return "";
        throw error;
    }
}

/**
 * @param {Core} core
 * @param {Project} project
 * @returns {string} The first level; or the one that it stands in for, if it only includes that.
 */
export function startingLevel(core, project) {
    const [, name] =
        textOrNothing(core, project, project.first).match(/^include: "?([^"\n]+)"?\n?$/) ?? [];
    const path = name && resolve(project.first, name);
    return path && project.files.has(path) ? path : project.first;
}

/**
 * @param {Core} core
 * @param {Project} project
 * @returns {string[]} The first level, and then the others.
 */
export function levelsOf(core, project) {
    const others = [...project.files.keys()]
        .sort()
        .filter(
            (path) =>
                path === project.current ||
                /\.tm[xj]$/i.test(path) ||
                /^ *["']?grid["']? *:/im.test(textOrNothing(core, project, path)),
        );
    return [...new Set([startingLevel(core, project), ...others])];
}

/**
 * A label for lists, which is not worth loading a level for.
 * @param {Core} core
 * @param {Project} project
 * @param {string} path
 */
export function levelName(core, project, path) {
    const line = textOrNothing(core, project, path).match(/^name:.*/m)?.[0];
    try {
        const name = line && getIn(line, ["name"]);
        return typeof name === "string" && name ? name : baseName(path);
    } catch (error) {
        return baseName(path);
    }
}

/**
 * @param {Core} core
 * @param {Uint8Array} bytes
 * @param {string} name
 * @returns {Project} Without the folder that a desktop puts round all that it zips.
 */
export function fromZip(core, bytes, name = "game.zip") {
    let {files, first} = core.unzip(bytes, name);
    for (let top = ""; (top = first.slice(0, first.indexOf("/") + 1));) {
        if (![...files.keys()].every((path) => path.startsWith(top))) break;
        files = new Map([...files].map(([path, each]) => [path.slice(top.length), each]));
        first = first.slice(top.length);
    }
    return {files, first, current: startingLevel(core, {files, first, current: first})};
}

/**
 * @param {Core} core
 * @param {string} path Of a built-in level.
 */
export function fromBuiltIn(core, path) {
    return fromZip(core, core.gather(new Map(), path));
}

/**
 * @param {Core} core
 * @param {Project} project
 * @returns {Uint8Array} It has been seen to open again, at the same level.
 */
export function toZip(core, project) {
    const bytes = core.zip(project.files);
    const {first} = core.unzip(bytes, "game.zip");
    if (first !== project.first) {
        throw new Refusal(
            `The zip would start in ${first} and not in ${project.first}. ` +
                `Delete ${first}, or add it again by another name.`,
        );
    }
    return bytes;
}
