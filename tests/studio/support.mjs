// What the tests of the document model share. They need the built module, and no browser.
import fs from "node:fs";
import {Core} from "../../studio/core/core.js";
import {Document} from "../../studio/model/document.js";

export const core = new Core();
const module = new WebAssembly.Module(fs.readFileSync("build/studio/studio.wasm"));
core.start(new WebAssembly.Instance(module, core.imports()));

/** @param {Record<string, string | Uint8Array>} files The first is the first level. */
export function documentOf(files) {
    const [first] = Object.keys(files);
    const entries = Object.entries(files).map(([path, content]) => [
        path,
        new Uint8Array(Buffer.from(content)),
    ]);
    return new Document(core, {files: new Map(entries), first, current: first});
}

/** The file's bytes as they would be saved. */
export function textOf({project}, path = project.current) {
    return Buffer.from(project.files.get(path)).toString();
}

/** @returns {(limit: number) => number} Whole numbers below the limit, by mulberry32. */
export function randomFrom(seed) {
    return (limit) => {
        seed = (seed + 0x6d2b79f5) | 0;
        let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
        mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
        return ((mixed ^ (mixed >>> 14)) >>> 0) % limit;
    };
}
