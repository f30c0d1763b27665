// The cells, or pixels, that each tool covers.

/**
 * @typedef {{x: number, y: number}} Cell
 * @typedef {Cell & {width: number, height: number}} Box
 */

/** @type {(one: Cell, other: Cell) => Box} */
export const boxBetween = (one, other) => ({
    x: Math.min(one.x, other.x),
    y: Math.min(one.y, other.y),
    width: Math.abs(one.x - other.x) + 1,
    height: Math.abs(one.y - other.y) + 1,
});

/** @type {(box: {x?: number, y?: number, width: number, height: number}, at: Cell) => boolean} */
export const holds = ({x = 0, y = 0, width, height}, at) =>
    at.x >= x && at.y >= y && at.x < x + width && at.y < y + height;

/** @type {(at: Cell, by: Cell) => Cell} */
export const shifted = (at, by) => ({x: at.x + by.x, y: at.y + by.y});

/** @type {(cell: Cell) => Box} */
export const boxOf = ({x, y}) => ({x, y, width: 1, height: 1});

/** @type {(box: Box, across: number, down?: number) => Box} On every side. */
export const grown = ({x, y, width, height}, across, down = across) => ({
    x: x - across,
    y: y - down,
    width: width + 2 * across,
    height: height + 2 * down,
});

/** @type {(one: Box, other: Box) => Box} */
export function overlap(one, other) {
    const [x, y] = [Math.max(one.x, other.x), Math.max(one.y, other.y)];
    const right = Math.min(one.x + one.width, other.x + other.width);
    const bottom = Math.min(one.y + one.height, other.y + other.height);
    return {x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y)};
}

/** @type {(box: Box) => Cell[]} Row by row. */
export const cellsIn = ({x, y, width, height}) =>
    Array.from({length: width * height}, (_, i) => ({
        x: x + (i % width),
        y: y + Math.floor(i / width),
    }));

/** @type {(box: Box, at: Cell) => boolean} */
export const isOnEdge = (box, at) => !holds(grown(box, -1), at);

/**
 * @param {Cell} from
 * @param {Cell} to
 * @param {boolean} joined Each shares a side with the last, so a corridor can be walked along.
 */
export function line(from, to, joined = true) {
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    const cells = [from];
    for (let i = 1; i <= steps; i++) {
        const x = from.x + Math.round(((to.x - from.x) * i) / steps);
        const y = from.y + Math.round(((to.y - from.y) * i) / steps);
        const last = cells[cells.length - 1];
        if (joined && x !== last.x && y !== last.y) cells.push({x, y: last.y});
        cells.push({x, y});
    }
    return cells;
}

/**
 * @param {ArrayLike<number>} values Row by row.
 * @param {number} width
 * @param {Cell} from
 * @returns {Cell[]} Those that have its value and join it.
 */
export function floodFill(values, width, from) {
    const size = {width, height: values.length / width};
    const seen = new Uint8Array(values.length);
    const value = values[from.y * width + from.x];
    /** @type {Cell[]} */
    const cells = [];
    /** @type {(x: number, y: number) => void} */
    const visit = (x, y) => {
        if (!holds(size, {x, y}) || seen[y * width + x] || values[y * width + x] !== value) return;
        seen[y * width + x] = 1;
        cells.push({x, y});
    };
    visit(from.x, from.y);
    for (const {x, y} of cells) {
        visit(x - 1, y);
        visit(x + 1, y);
        visit(x, y - 1);
        visit(x, y + 1);
    }
    return cells;
}
