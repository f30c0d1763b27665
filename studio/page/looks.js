// Small pictures of textures and files.
import {Refusal} from "../core/core.js";
import {PNG} from "../model/paths.js";

/**
 * @typedef {import("../core/core.js").Level} Level
 * @typedef {{hash: number, canvas: HTMLCanvasElement, mean: number[], address?: string}} Look
 */

const SIDE = 64;
const MOST_KEPT = 2000;

/** @param {{width: number, height: number, pixels: Uint8ClampedArray<ArrayBuffer>}} picture */
export function canvasOf({width, height, pixels}) {
    const canvas = Object.assign(document.createElement("canvas"), {width, height});
    canvas.getContext("2d")?.putImageData(new ImageData(pixels, width, height), 0, 0);
    return canvas;
}

/** @param {Uint8ClampedArray} pixels */
function meanOf(pixels) {
    const sums = [0, 0, 0];
    for (let i = 0; i < pixels.length; i += 4)
        sums.forEach((_, part) => (sums[part] += pixels[i + part]));
    return sums.map((sum) => (sum * 4) / pixels.length);
}

/** @param {Uint32Array} pixels */
function hashOf(pixels) {
    let hash = 0;
    for (let i = 0; i < pixels.length; i++)
        hash = Math.imul(hash ^ pixels[i] ^ (hash >>> 15), 0x2c1b3c6d);
    return hash;
}

export class Looks {
    /** @param {import("../core/core.js").Core} core */
    constructor(core) {
        this.core = core;
        /** @type {WeakMap<Level, Map<number, Look>>} */
        this.byTexture = new WeakMap();
        /** @type {Map<number, Look>} Each edit loads the same pictures to other addresses. */
        this.byHash = new Map();
        /** @type {WeakMap<Uint8Array, string>} */
        this.addresses = new WeakMap();
        /** @type {Map<string, {address: string, hasHoles: boolean}>} */
        this.builtIn = new Map();
    }

    /**
     * @param {Level} level It is still loaded.
     * @param {number} texture
     * @returns {Look | undefined}
     */
    of(level, texture) {
        const known = this.byTexture.get(level) ?? new Map();
        this.byTexture.set(level, known);
        if (!texture || known.has(texture)) return known.get(texture);
        const picture = this.core.thumbnail(texture, SIDE);
        const hash = hashOf(new Uint32Array(picture.pixels.buffer)) + picture.width;
        const look = this.byHash.get(hash) ?? {
            hash,
            canvas: canvasOf(picture),
            mean: meanOf(picture.pixels),
        };
        if (this.byHash.size > MOST_KEPT) this.byHash.clear();
        this.byHash.set(hash, look);
        known.set(texture, look);
        return look;
    }

    /**
     * @param {Level} level
     * @param {number} texture
     * @returns {string | undefined} For an img.
     */
    addressOf(level, texture) {
        const look = this.of(level, texture);
        if (look) look.address = look.address ?? look.canvas.toDataURL();
        return look?.address;
    }

    /**
     * @param {string} path
     * @param {{frames: number, views: number, columns: number}} layout
     * @returns {{address: string, hasHoles: boolean}} Of the sheet's first picture.
     */
    ofBuiltIn(path, layout) {
        const known = this.builtIn.get(path);
        if (known) return known;
        const {width, height, pixels: all} = this.core.cut(new Map(), path, layout);
        const pixels = all.slice(0, 4 * width * height);
        const look = {
            address: canvasOf({width, height, pixels}).toDataURL(),
            hasHoles: pixels.some((byte, i) => i % 4 === 3 && byte < 255),
        };
        this.builtIn.set(path, look);
        return look;
    }

    /**
     * @param {import("../core/core.js").Files} files
     * @param {string} path A picture's.
     * @returns {string | undefined} For an img.
     */
    addressOfFile(files, path) {
        if (!files.has(path) && !this.core.builtIn.includes(path)) return undefined;
        const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (this.core.bytesOf(files, path));
        if (this.addresses.has(bytes)) return this.addresses.get(bytes);
        let png = bytes;
        try {
            if (!PNG.test(path))
                png = /** @type {typeof bytes} */ (
                    this.core.encodePng(this.core.decodePicture(files, path))
                );
        } catch (error) {
            // The level's problems say what is wrong with it.
            if (!(error instanceof Refusal)) throw error;
        }
        this.addresses.set(bytes, URL.createObjectURL(new Blob([png], {type: "image/png"})));
        return this.addresses.get(bytes);
    }
}
