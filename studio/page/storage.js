// Projects in the browser's IndexedDB. A file that several versions share is stored once.

/**
 * @typedef {import("../model/project.js").Project} Project
 * @typedef {{time: number, began: number, first: string, current: string,
 *     files: [string, string][]}} Version Its files are paths, and the keys of their bytes.
 * @typedef {{id: string, name: string, revision: number, versions: Version[]}} Stored
 *     The last version is the newest.
 */

/** Changes within this many milliseconds of a version's first are part of it. */
const VERSION_TIME = 120000;
/** Past this, the version that is nearest in time to its neighbours makes way. */
const MOST_VERSIONS = 40;

/** Another tab has stored the project since this one read it. */
export class Conflict extends Error {}

export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @type {WeakMap<Uint8Array, string>} */
const keys = new WeakMap();
/** @type {Promise<IDBDatabase> | null} */
let database = null;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

async function openDatabase() {
    const request = indexedDB.open("slat-studio", 1);
    request.onupgradeneeded = () => {
        request.result.createObjectStore("projects", {keyPath: "id"});
        request.result.createObjectStore("files");
    };
    const opened = await resultOf(request);
    opened.onclose = () => (database = null);
    return opened;
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(projects: IDBObjectStore, files: IDBObjectStore) => Promise<T>} work All of it or none.
 */
async function transact(mode, work) {
    database = database ?? openDatabase();
    const opened = await database.catch((error) => {
        database = null;
        throw error;
    });
    const transaction = opened.transaction(["projects", "files"], mode);
    const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
    });
    const worked = work(transaction.objectStore("projects"), transaction.objectStore("files"));
    worked.catch(() => transaction.error || transaction.abort());
    return (await Promise.all([worked, ended]))[0];
}

/** @returns {Promise<Stored[]>} The newest first. */
export async function listProjects() {
    /** @type {Stored[]} */
    const all = await transact("readonly", (projects) => resultOf(projects.getAll()));
    return all.sort((one, other) => newest(other).time - newest(one).time);
}

/** @param {Stored} stored */
export const newest = ({versions}) => versions[versions.length - 1];

/**
 * @param {string} id
 * @param {number} [began] That of a version. The newest, if none has it.
 * @returns {Promise<{project: Project, id: string, revision: number} | null>}
 */
export function readProject(id, began) {
    return transact("readonly", async (projects, store) => {
        /** @type {Stored | undefined} */
        const stored = await resultOf(projects.get(id));
        if (!stored) return null;
        const version = stored.versions.find((each) => each.began === began) ?? newest(stored);
        const files = new Map(
            await Promise.all(
                version.files.map(async ([path, key]) => {
                    /** @type {Uint8Array} */
                    const bytes = await resultOf(store.get([id, key]));
                    keys.set(bytes, key);
                    return /** @type {const} */ ([path, bytes]);
                }),
            ),
        );
        const {first, current} = version;
        return {project: {files, first, current}, id, revision: stored.revision};
    });
}

/** @param {Version[]} versions */
function thin(versions) {
    const gaps = versions.slice(2, -5).map((after, i) => after.time - versions[i].time);
    if (versions.length > MOST_VERSIONS) versions.splice(1 + gaps.indexOf(Math.min(...gaps)), 1);
}

/** @param {Version[]} versions */
const keysIn = (versions) => new Set(versions.flatMap(({files}) => files.map(([, key]) => key)));

/**
 * @param {{id: string, revision: number, name: string}} place The revision is the last one read.
 * @param {{project: Project, opened: Project | null, apart: boolean}} content `opened` is kept as a
 *     version before it, if the project is new here. With `apart`, the last version stays too.
 */
export function writeProject({id, revision, name}, {project, opened, apart}) {
    return transact("readwrite", async (projects, store) => {
        /** @type {Stored | undefined} */
        const stored = await resultOf(projects.get(id));
        if (stored && stored.revision !== revision) throw new Conflict();
        const versions = stored?.versions ?? [];
        const had = keysIn(versions);
        const last = versions[versions.length - 1];
        const time = Math.max(Date.now(), last ? last.time + 1 : 0);
        const began =
            last && !apart && time - last.began < VERSION_TIME ? versions.pop()?.began : time;

        /** @type {(each: Project, at: number, from?: number) => void} */
        const add = ({files, first, current}, at, from = at) => {
            versions.push({
                time: at,
                began: from,
                first,
                current,
                files: [...files].map(([path, bytes]) => {
                    const key = keys.get(bytes) ?? newId();
                    keys.set(bytes, key);
                    if (!had.has(key)) store.put(bytes, [id, key]);
                    had.add(key);
                    return [path, key];
                }),
            });
        };
        if (!stored && opened) add(opened, time - 1);
        add(project, time, began);
        thin(versions);
        const needed = keysIn(versions);
        for (const key of had) if (!needed.has(key)) store.delete([id, key]);
        projects.put({id, name, revision: revision + 1, versions});
    });
}

/** @param {string} id */
export function deleteProject(id) {
    return transact("readwrite", async (projects, files) => {
        projects.delete(id);
        files.delete(IDBKeyRange.bound([id], [id, []]));
    });
}
