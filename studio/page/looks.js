// Small pictures of textures and files.

/**
 * @typedef {import("../core/core.js").Level} Level
 * @typedef {{canvas: HTMLCanvasElement, mean: number[], address?: string}} Look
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
    for (let i = 0; i < pixels.length; i += 4) sums.forEach((_, part) => sums[part] += pixels[i + part]);
    return sums.map((sum) => sum * 4 / pixels.length);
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
        const hash = new Uint32Array(picture.pixels.buffer).reduce(
            (sum, pixel) => Math.imul(sum ^ pixel ^ sum >>> 15, 0x2C1B3C6D), picture.width);
        const look = this.byHash.get(hash) ?? {canvas: canvasOf(picture), mean: meanOf(picture.pixels)};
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
     * @param {import("../core/core.js").Files} files
     * @param {string} path A PNG's.
     * @returns {string | undefined} For an img.
     */
    addressOfFile(files, path) {
        if (!files.has(path) && !this.core.builtIn.includes(path)) return undefined;
        const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (this.core.bytesOf(files, path));
        const address = this.addresses.get(bytes) ??
            URL.createObjectURL(new Blob([bytes], {type: "image/png"}));
        this.addresses.set(bytes, address);
        return address;
    }
}
