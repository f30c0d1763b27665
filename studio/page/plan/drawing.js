// Paints the plan. The context is scaled so that a cell is one unit.
import {tilesOf} from "../../model/keys.js";
import {numberText} from "../../model/yaml_text.js";
import {canvasOf} from "../looks.js";
import {linksOf} from "../../model/links.js";
import {HANDLE, ahead} from "./tools.js";

/**
 * @typedef {import("../studio.js").Studio} Studio
 * @typedef {import("../../core/core.js").Level} Level
 * @typedef {import("../../core/core.js").Tile} Tile
 * @typedef {import("../../core/core.js").Pose} Pose
 * @typedef {import("../../model/shapes.js").Cell} Point
 * @typedef {{studio: Studio, level: Level, pen: CanvasRenderingContext2D, pixel: number}} Sheet
 *     `pixel` is the size of one, in cells.
 */

const INK = {
    accent: "#f0b860",
    start: "#7fe0a0",
    eye: "#8fc8ff",
    link: "#ff8fd0",
    enemy: "#ff6f5e",
    thing: "#f3f1ec",
    shadow: "#0c1018",
};
/** Pixels a cell, below which a cell is one colour, and below which it has no label. */
const TEXTURED_SCALE = 11;
const LABELLED_SCALE = 20;

/** @type {WeakMap<Level, HTMLCanvasElement>} */
const overviews = new WeakMap();

/**
 * @param {Studio} studio
 * @param {HTMLCanvasElement} canvas
 */
export function fit({level, viewport}, {clientWidth, clientHeight}) {
    if (!level) return;
    const scale = Math.min(
        (clientWidth - 24) / level.width,
        (clientHeight - 24) / level.height,
        48,
    );
    Object.assign(viewport, {x: level.width / 2, y: level.height / 2, scale});
}

/** @param {Tile} tile */
const isSolid = ({kind}) => kind === "wall" || kind === "pushwall";

/**
 * @param {Tile} tile
 * @returns {number} How bright it is drawn.
 */
function shadeOf(tile) {
    if (isSolid(tile)) return 1;
    return Math.max(0.15, Math.min(1, (0.4 + 0.6 * tile.light) * (tile.blocks ? 0.6 : 1)));
}

/** @param {Sheet} sheet */
function overviewOf({studio, level}) {
    const colours = level.tiles.map((tile) => {
        const isFloor = tile.kind === "floor";
        const mean = studio.looks.of(level, isFloor ? tile.floor : tile.wall)?.mean ?? [0, 0, 0];
        const [red, green, blue] = mean.map((part) =>
            isFloor ? (part * 0.7 + 76) * shadeOf(tile) : part * (isSolid(tile) ? 0.4 : 1),
        );
        return 0xff000000 | (blue << 16) | (green << 8) | red;
    });
    const {cells} = level;
    const pixels = new Uint32Array(cells.length);
    for (let i = 0; i < cells.length; i++) pixels[i] = colours[cells[i]];
    return canvasOf({...level, pixels: new Uint8ClampedArray(pixels.buffer)});
}

/**
 * @param {Sheet} sheet
 * @param {string} text
 * @param {Point} at
 * @param {string} colour
 */
function label({pen, pixel}, text, {x, y}, colour = INK.thing) {
    pen.save();
    pen.translate(x, y);
    pen.scale(pixel, pixel);
    Object.assign(pen, {
        font: "600 10px system-ui, sans-serif",
        textAlign: "center",
        lineWidth: 3,
        textBaseline: "middle",
        lineJoin: "round",
        strokeStyle: INK.shadow,
        fillStyle: colour,
    });
    pen.strokeText(text, 0, 0);
    pen.fillText(text, 0, 0);
    pen.restore();
}

/**
 * @param {Sheet} sheet
 * @param {Tile} tile
 * @param {Point} cell
 * @param {boolean} isBuried It is a wall with no floor beside it.
 */
function drawCell(sheet, tile, {x, y}, isBuried = false) {
    const {studio, level, pen, pixel} = sheet;
    const look = studio.looks.of(level, isSolid(tile) ? tile.wall : tile.floor);
    pen.globalAlpha = isBuried ? 0.16 : isSolid(tile) ? 1 : 0.5 * shadeOf(tile);
    if (look) pen.drawImage(look.canvas, x, y, 1, 1);
    pen.globalAlpha = 1;
    const panel = !isSolid(tile) && tile.kind !== "floor" && studio.looks.of(level, tile.wall);
    const thick = tile.kind === "door" ? 0.4 : 0.16;
    /** @type {[number, number, number, number]} */
    const bar = tile.eastWest
        ? [x, y + (1 - thick) / 2, 1, thick]
        : [x + (1 - thick) / 2, y, thick, 1];
    Object.assign(pen, {
        lineWidth: pixel,
        strokeStyle: tile.kind === "door" ? INK.accent : INK.thing,
    });
    if (panel) pen.drawImage(panel.canvas, ...bar);
    if (panel) pen.strokeRect(...bar);
    if (tile.kind !== "pushwall" && !tile.exits && !tile.eventful) return;
    Object.assign(pen, {
        lineWidth: 2 * pixel,
        strokeStyle: tile.exits ? INK.start : tile.eventful ? INK.link : INK.thing,
    });
    pen.setLineDash(tile.kind === "pushwall" ? [3 * pixel, 3 * pixel] : []);
    pen.strokeRect(x + 0.12, y + 0.12, 0.76, 0.76);
    pen.setLineDash([]);
}

/**
 * @param {Sheet} sheet
 * @param {Tile} tile
 * @returns {string} The number that the tool in hand sets.
 */
function figureOf({studio: {tool, brush}}, tile) {
    if (tool === "light") return tile.light.toFixed(2).replace(/^0|\.?0+$/g, "") || "0";
    if (tool !== "height") return "";
    return numberText(brush.height === "ceiling_height" ? tile.ceilingHeight : tile.floorHeight)
        .replace(/^(-?)0\./, "$1.")
        .slice(0, 5);
}

/**
 * @param {Sheet} sheet
 * @param {{left: number, top: number, right: number, bottom: number}} seen
 */
function drawCells(sheet, {left, top, right, bottom}) {
    const {level, pen, pixel} = sheet;
    const {width, height, tiles, cells} = level;
    /** @type {(x: number, y: number) => Tile | undefined} */
    const at = (x, y) => (x >= 0 && x < width ? tiles[cells[y * width + x]] : undefined);
    const [walls, steps] = [new Path2D(), new Path2D()];
    for (let y = Math.max(0, Math.floor(top)); y < Math.min(height, bottom); y++) {
        for (let x = Math.max(0, Math.floor(left)); x < Math.min(width, right); x++) {
            const tile = tiles[cells[y * width + x]];
            const isBuried =
                isSolid(tile) &&
                [-1, 0, 1].every((dy) =>
                    [-1, 0, 1].every((dx) => isSolid(at(x + dx, y + dy) ?? tile)),
                );
            drawCell(sheet, tile, {x, y}, isBuried);
            const figure = !isSolid(tile) && pixel < 1 / LABELLED_SCALE && figureOf(sheet, tile);
            if (figure) label(sheet, figure, {x: x + 0.5, y: y + 0.5});
            for (const [dx, dy] of [
                [1, 0],
                [0, 1],
            ]) {
                const other = at(x - dx, y - dy) ?? tile;
                const edge =
                    isSolid(other) !== isSolid(tile)
                        ? walls
                        : !isSolid(tile) && other.floorHeight !== tile.floorHeight
                          ? steps
                          : null;
                edge?.moveTo(x, y);
                edge?.lineTo(x + dy, y + dx);
            }
        }
    }
    Object.assign(pen, {lineWidth: pixel, strokeStyle: "#ffffff66", lineCap: "square"}).stroke(
        steps,
    );
    Object.assign(pen, {lineWidth: 1.5 * pixel, strokeStyle: "#e6ebf5"}).stroke(walls);
    pen.lineCap = "butt";
}

/**
 * @param {Sheet} sheet
 * @param {Point} at
 * @param {number} radius
 * @param {string} fill
 * @param {string} [edge]
 */
function disc({pen, pixel}, {x, y}, radius, fill, edge) {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    Object.assign(pen, {fillStyle: fill}).fill();
    if (edge) Object.assign(pen, {strokeStyle: edge, lineWidth: 1.5 * pixel}).stroke();
}

/**
 * @param {Sheet} sheet
 * @param {Pose} pose
 * @param {number[][]} corners Each is an angle from the pose's, and a distance.
 * @param {string} colour
 */
function arrow({pen}, pose, corners, colour) {
    pen.beginPath();
    for (const [turn, length] of corners) {
        const {x, y} = ahead({...pose, angle: pose.angle + turn}, length);
        pen.lineTo(x, y);
    }
    Object.assign(pen, {fillStyle: colour}).fill();
}

/**
 * @param {Sheet} sheet
 * @param {import("../../core/core.js").Thing} thing
 */
function drawThing(sheet, thing) {
    const {studio, level, pen, pixel} = sheet;
    const kind = level.kinds[thing.kind];
    const colour = kind.acts ? INK.enemy : kind.glows ? INK.accent : INK.thing;
    if (pixel > 1 / TEXTURED_SCALE) return disc(sheet, thing, Math.max(0.3, 1.5 * pixel), colour);
    if (kind.acts)
        arrow(
            sheet,
            thing,
            [
                [0, 0.64],
                [28, 0.4],
                [-28, 0.4],
            ],
            colour,
        );
    disc(sheet, thing, 0.42, "#0c1018b0", colour);
    const canvas = studio.looks.of(level, kind.sprite)?.canvas;
    if (!canvas) return disc(sheet, thing, 0.18, colour);
    const [width, height] = [canvas.width, canvas.height].map(
        (side) => (0.76 * side) / Math.max(canvas.width, canvas.height),
    );
    pen.drawImage(canvas, thing.x - width / 2, thing.y - height / 2, width, height);
}

/** @param {Sheet} sheet */
function drawLinks(sheet) {
    const {level, pen, pixel} = sheet;
    for (const [from, to] of linksOf(level)) {
        const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
        pen.beginPath();
        pen.moveTo(from.x, from.y);
        pen.lineTo(to.x, to.y);
        pen.setLineDash([5 * pixel, 4 * pixel]);
        Object.assign(pen, {strokeStyle: INK.link, lineWidth: 1.5 * pixel}).stroke();
        pen.setLineDash([]);
        disc(sheet, from, 3 * pixel, INK.link);
        arrow(
            sheet,
            {...to, angle},
            [
                [0, 0],
                [155, 11 * pixel],
                [-155, 11 * pixel],
            ],
            INK.link,
        );
    }
}

/**
 * @param {Sheet} sheet
 * @param {Point & {width?: number, height?: number}} box
 * @param {string} colour
 */
function frame({pen, pixel}, {x, y, width = 1, height = 1}, colour) {
    Object.assign(pen, {strokeStyle: INK.shadow, lineWidth: 4 * pixel}).strokeRect(
        x,
        y,
        width,
        height,
    );
    Object.assign(pen, {strokeStyle: colour, lineWidth: 2 * pixel}).strokeRect(x, y, width, height);
}

/** @param {Sheet} sheet */
function drawPreview(sheet) {
    const {studio, level, pen, pixel} = sheet;
    const {cells = [], box} = studio.preview ?? {};
    const tiles = tilesOf(level);
    for (const [cell, symbol] of pixel > 1 / TEXTURED_SCALE && box ? [] : cells) {
        const tile = tiles.get(symbol);
        Object.assign(pen, {fillStyle: tile && !isSolid(tile) ? "#556070" : INK.shadow}).fillRect(
            cell.x,
            cell.y,
            1,
            1,
        );
        if (tile) drawCell(sheet, tile, cell);
    }
    if (!box) return;
    frame(sheet, box, INK.accent);
    label(sheet, `${box.width} × ${box.height}`, {x: box.x + box.width / 2, y: box.y - 9 * pixel});
}

/** @param {Sheet} sheet */
function drawSelection(sheet) {
    const {
        studio: {selection, tool},
        level,
    } = sheet;
    if (selection?.type === "cell") frame(sheet, selection.cell, INK.accent);
    if (selection?.type === "region") frame(sheet, selection.box, INK.accent);
    const pose =
        selection?.type === "thing"
            ? level.things[selection.index]
            : selection?.type === "start" && level.start;
    if (!pose) return;
    disc(sheet, pose, 0.52, "#f0b86030", INK.accent);
    arrow(
        sheet,
        pose,
        [
            [0, HANDLE],
            [14, 0.52],
            [-14, 0.52],
        ],
        INK.accent,
    );
    if (tool === "select") disc(sheet, ahead(pose, HANDLE), 0.16, INK.accent, INK.shadow);
}

/** @param {Sheet} sheet */
function drawPlayer(sheet) {
    const {
        studio: {eye},
        level: {start},
        pixel,
    } = sheet;
    const size = Math.max(0.42, 6 * pixel);
    const reach = Math.max(2.2, 26 * pixel);
    arrow(sheet, eye, [[0, 0], ...[-36, -18, 0, 18, 36].map((turn) => [turn, reach])], "#8fc8ff48");
    disc(sheet, start, size, "#0c1018d0", INK.start);
    arrow(
        sheet,
        start,
        [
            [0, 0.8 * size],
            [135, 0.7 * size],
            [180, 0.2 * size],
            [-135, 0.7 * size],
        ],
        INK.start,
    );
    if (eye.x !== start.x || eye.y !== start.y) disc(sheet, eye, 4 * pixel, INK.eye, INK.shadow);
}

/**
 * @param {Studio} studio
 * @param {HTMLCanvasElement} canvas
 */
export function drawPlan(studio, canvas) {
    const {level, viewport} = studio;
    const {clientWidth, clientHeight} = canvas;
    const [width, height] = [clientWidth, clientHeight].map((side) =>
        Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, {width, height});
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    if (!level) return;
    if (!viewport.scale) fit(studio, canvas);
    const sheet = {studio, level, pen, pixel: 1 / viewport.scale};
    const [across, down] = [clientWidth, clientHeight].map((side) => side / 2 / viewport.scale);
    const seen = {
        left: viewport.x - across,
        right: viewport.x + across,
        top: viewport.y - down,
        bottom: viewport.y + down,
    };
    pen.scale(viewport.scale * devicePixelRatio, viewport.scale * devicePixelRatio);
    pen.translate(-seen.left, -seen.top);

    const overview = overviews.get(level) ?? overviewOf(sheet);
    overviews.set(level, overview);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(overview, 0, 0);
    pen.imageSmoothingEnabled = true;
    if (viewport.scale >= TEXTURED_SCALE) drawCells(sheet, seen);
    drawLinks(sheet);
    for (const thing of level.things) {
        const {x, y} = thing;
        const shows =
            x > seen.left - 1 && x < seen.right + 1 && y > seen.top - 1 && y < seen.bottom + 1;
        if (shows) drawThing(sheet, thing);
    }
    drawPlayer(sheet);
    drawSelection(sheet);
    drawPreview(sheet);
    if (studio.cursor) frame(sheet, studio.cursor, INK.thing);
}
