// A picture that is being painted on. A colour is its four bytes, read as one number.
import {floodFill, holds} from "./shapes.js";

/** @typedef {import("./shapes.js").Cell} Point */

export const CLEAR = 0;

/** @param {string} text As "#rrggbb". */
export function colourOf(text) {
    const bytes = [1, 3, 5].map((at) => parseInt(text.slice(at, at + 2), 16));
    return new Uint32Array(Uint8Array.of(...bytes, 255).buffer)[0];
}

/** @param {number} colour */
export function colourText(colour) {
    const bytes = [...new Uint8Array(Uint32Array.of(colour).buffer, 0, 3)];
    return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

export class Pixels {
    /** @param {{width: number, height: number, pixels: Uint8ClampedArray<ArrayBuffer>}} picture */
    constructor({width, height, pixels}) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
        this.colours = new Uint32Array(pixels.buffer);
        /** @type {Map<number, number>[]} For each stroke, the colours that it covered, by index. */
        this.done = [];
        /** @type {typeof this.done} */
        this.undone = [];
    }

    /** @param {Point} point */
    at({x, y}) {
        return this.colours[y * this.width + x];
    }

    beginStroke() {
        this.done.push(new Map());
        this.undone = [];
    }

    /**
     * @param {Point[]} points
     * @param {number} colour
     */
    paint(points, colour) {
        const covered = this.done[this.done.length - 1];
        for (const point of points.filter((each) => holds(this, each))) {
            const index = point.y * this.width + point.x;
            if (!covered.has(index)) covered.set(index, this.colours[index]);
            this.colours[index] = colour;
        }
    }

    /**
     * @param {Point} point
     * @param {number} colour
     */
    fill(point, colour) {
        this.paint(floodFill(this.colours, this.width, point), colour);
    }

    /** @param {boolean} forward Redo, or else undo. */
    travel(forward) {
        const [from, to] = forward ? [this.undone, this.done] : [this.done, this.undone];
        const stroke = from.pop();
        for (const [index, colour] of stroke ?? []) {
            stroke?.set(index, this.colours[index]);
            this.colours[index] = colour;
        }
        if (stroke) to.push(stroke);
    }

    /**
     * @param {number} most
     * @returns {string[]} Its commonest colours.
     */
    palette(most) {
        /** @type {Map<string, number>} */
        const counts = new Map();
        const step = Math.ceil(this.colours.length / 8191);
        for (let i = 0; i < this.colours.length; i += step) {
            const text = colourText(this.colours[i]);
            if (this.pixels[4 * i + 3]) counts.set(text, (counts.get(text) ?? 0) + 1);
        }
        return [...counts]
            .sort((one, other) => other[1] - one[1])
            .slice(0, most)
            .map(([text]) => text);
    }
}
