// What acts on what, as lines for the plan.

/**
 * @typedef {import("../core/core.js").Level} Level
 * @typedef {import("./shapes.js").Cell} Point
 */

/** More than so many cells or things of one sort share a line, from or to their middle. */
const MOST_ENDS = 4;

/** @type {WeakMap<Level, [Point, Point][]>} */
const known = new WeakMap();

/** @param {Point[]} points */
function ends(points) {
    if (points.length <= MOST_ENDS) return points;
    const [x, y] = /** @type {const} */ (["x", "y"]).map(
        (axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length,
    );
    /** @param {Point} point */
    const far = (point) => Math.hypot(point.x - x, point.y - y);
    return [points.reduce((best, point) => (far(point) < far(best) ? point : best))];
}

/**
 * @param {Level} level
 * @returns {[Point, Point][]} From each cell or thing that has an event, to what that aims at.
 */
export function linksOf(level) {
    const found = known.get(level);
    if (found) return found;
    /** @type {Map<unknown, Point[]>} By the list of their aims, and by their tag. */
    const groups = new Map();
    /** @type {(key: unknown, point: Point) => unknown} */
    const note = (key, point) => groups.get(key)?.push(point) ?? groups.set(key, [point]);
    /** @type {(what: {aims: number[], tag: number}, point: Point) => void} */
    const meet = ({aims, tag}, point) => {
        if (aims.length) note(aims, point);
        if (tag) note(tag, point);
    };
    const counts = level.tiles.map(({aims, tag}) => aims.length + tag);
    for (let i = 0; i < level.cells.length; i++) {
        if (!counts[level.cells[i]]) continue;
        meet(level.tiles[level.cells[i]], {
            x: (i % level.width) + 0.5,
            y: Math.floor(i / level.width) + 0.5,
        });
    }
    for (const thing of level.things) {
        meet(level.kinds[thing.kind], thing);
        if (thing.tag) note(thing.tag, thing);
    }
    /** @type {[Point, Point][]} */
    const links = [];
    for (const [aims, sources] of groups) {
        for (const tag of Array.isArray(aims) ? new Set(aims) : []) {
            for (const to of ends(groups.get(tag) ?? [])) {
                for (const from of ends(sources)) {
                    if (from.x !== to.x || from.y !== to.y) links.push([from, to]);
                }
            }
        }
    }
    known.set(level, links);
    return links;
}
