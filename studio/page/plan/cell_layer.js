// The cells of the plan. They are kept between frames, and only those that change are drawn again.
import {tileAt} from "../../model/keys.js";
import {boxBetween, boxOf, cellsIn, grown, holds, overlap} from "../../model/shapes.js";
import {numberText} from "../../model/yaml_text.js";
import {canvasOf} from "../looks.js";
import {INK, Pen, outline} from "./pen.js";

/**
 * @typedef {import("../../core/core.js").Level} Level
 * @typedef {import("../../core/core.js").Tile} Tile
 * @typedef {import("../../model/shapes.js").Cell} Cell
 * @typedef {import("../../model/shapes.js").Box} Box
 * @typedef {{studio: import("../studio.js").Studio, level: Level, pen: Pen}} Sheet
 */

/** Pixels a cell, below which a cell is one colour, and below which it has no label. */
export const TEXTURED_SCALE = 11;
const LABELLED_SCALE = 20;

/** @param {Tile} tile */
const isSolid = ({kind}) => kind === "wall" || kind === "pushwall";

/**
 * All that decides how a tile is drawn.
 * @param {Sheet} sheet
 * @param {Tile} tile
 */
function styleOf({studio: {looks, tool, brush}, level}, tile) {
    const {kind, eastWest, floorHeight} = tile;
    const solid = isSolid(tile);
    const height = brush.height === "ceiling_height" ? tile.ceilingHeight : floorHeight;
    const figure =
        tool === "light" ? tile.light.toFixed(2) : tool === "height" && height.toFixed(3);
    return {
        kind,
        eastWest,
        floorHeight,
        ground: looks.of(level, solid ? tile.wall : tile.floor),
        panel: solid || kind === "floor" ? undefined : looks.of(level, tile.wall),
        shade: Math.max(0.15, (0.4 + 0.6 * tile.light) * (tile.blocks ? 0.6 : 1)),
        border: tile.exits
            ? INK.start
            : tile.eventful
              ? INK.link
              : kind === "pushwall" && INK.plain,
        label: !solid && figure && numberText(Number(figure)).replace(/^(-?)0\./, "$1."),
    };
}

/** @typedef {ReturnType<typeof styleOf>} Style */

/**
 * Floors are pale and walls are dark, whatever their pictures.
 * @param {Style} style
 * @returns {number} As the bytes of a canvas.
 */
function plainColourOf({kind, ground, panel, shade}) {
    const mean = (panel ?? ground)?.mean ?? [0, 0, 0];
    const [red, green, blue] = mean.map((part) =>
        kind === "floor" ? (0.7 * part + 76) * shade : part * (panel ? 1 : 0.4),
    );
    return 0xff000000 | (blue << 16) | (green << 8) | red;
}

/**
 * @param {Sheet} sheet
 * @param {Style[]} styles
 * @param {Box} box
 */
function drawPlainCells({level: {cells, width}, pen}, styles, box) {
    const colours = Uint32Array.from(styles, plainColourOf);
    const pixels = new Uint32Array(box.width * box.height);
    for (let y = 0, i = 0; y < box.height; y++) {
        const row = (box.y + y) * width + box.x;
        for (let x = 0; x < box.width; x++) pixels[i++] = colours[cells[row + x]];
    }
    pen.context.imageSmoothingEnabled = false;
    pen.image(canvasOf({...box, pixels: new Uint8ClampedArray(pixels.buffer)}), box);
    pen.context.imageSmoothingEnabled = true;
}

/**
 * @param {Pen} pen
 * @param {Style} style
 * @param {Cell} cell
 * @param {number} opacity Of its picture.
 */
function drawCell(pen, {kind, eastWest, ground, panel, border, label}, cell, opacity) {
    const box = boxOf(cell);
    pen.image(ground?.canvas, box, opacity);
    if (panel) {
        const inset = kind === "door" ? -0.3 : -0.42;
        const bar = eastWest ? grown(box, 0, inset) : grown(box, inset, 0);
        pen.image(panel.canvas, bar);
        pen.stroke(outline(bar), kind === "door" ? INK.accent : INK.plain, 1);
    }
    if (border) pen.stroke(outline(grown(box, -0.12)), border, 2, kind === "pushwall" ? 3 : 0);
    if (label && pen.scale >= LABELLED_SCALE) pen.label(label, {x: cell.x + 0.5, y: cell.y + 0.5});
}

/**
 * @param {Sheet} sheet
 * @param {Tile} tile
 * @param {Cell} cell Where it would be.
 */
export function drawLooseTile(sheet, tile, cell) {
    sheet.pen.fill(outline(boxOf(cell)), isSolid(tile) ? INK.shadow : "#8890a0");
    drawCell(sheet.pen, styleOf(sheet, tile), cell, isSolid(tile) ? 1 : 0.5);
}

/**
 * @param {Sheet} sheet
 * @param {Style[]} styles
 * @param {Box} box
 */
function drawTexturedCells({level, pen}, styles, box) {
    const [walls, steps] = [new Path2D(), new Path2D()];
    for (const cell of cellsIn(box)) {
        const {x, y} = cell;
        const tile = tileAt(level, cell);
        const style = styles[level.cells[y * level.width + x]];
        /** @param {Cell} other */
        const beside = (other) => (holds(level, other) ? tileAt(level, other) : tile);
        const isBuried =
            isSolid(tile) &&
            cellsIn(grown(boxOf(cell), 1))
                .map(beside)
                .every(isSolid);
        drawCell(pen, style, cell, isBuried ? 0.16 : isSolid(tile) ? 1 : 0.5 * style.shade);

        /** @type {(other: Tile, end: Cell) => void} */
        const addEdge = (other, end) => {
            const isStep = !isSolid(tile) && other.floorHeight !== tile.floorHeight;
            const edges = isSolid(other) !== isSolid(tile) ? walls : isStep ? steps : null;
            edges?.moveTo(x, y);
            edges?.lineTo(end.x, end.y);
        };
        addEdge(beside({x: x - 1, y}), {x, y: y + 1});
        addEdge(beside({x, y: y - 1}), {x: x + 1, y});
    }
    pen.stroke(steps, "#ffffff66", 1);
    pen.stroke(walls, "#e6ebf5", 1.5);
}

export class CellLayer {
    constructor() {
        this.canvas = document.createElement("canvas");
        /** What the canvas shows: the view, the cells, and a text for each tile's style. */
        this.drawn = {
            view: "",
            cells: /** @type {Level["cells"]} */ (new Uint16Array()),
            keys: /** @type {string[]} */ ([]),
        };
    }

    /**
     * @param {Level} level
     * @param {string[]} keys
     * @param {Box} box
     * @returns {Box | null} Round those of its cells that would now look different.
     */
    changedIn({cells, width}, keys, box) {
        const {drawn} = this;
        if (cells === drawn.cells && keys.every((key, i) => key === drawn.keys[i])) return null;
        const [first, last] = [
            {x: Infinity, y: Infinity},
            {x: -1, y: -1},
        ];
        for (let y = box.y; y < box.y + box.height; y++) {
            for (let x = box.x, i = y * width + x; x < box.x + box.width; x++, i++) {
                if (keys[cells[i]] === drawn.keys[drawn.cells[i]]) continue;
                Object.assign(first, {x: Math.min(first.x, x), y: Math.min(first.y, y)});
                Object.assign(last, {x: Math.max(last.x, x), y});
            }
        }
        return last.x < 0 ? null : boxBetween(first, last);
    }

    /**
     * @param {Sheet} sheet
     * @param {Box} seen
     * @returns {HTMLCanvasElement} Of the size of the sheet's own.
     */
    update({studio, level, pen: {context: target, scale}}, seen) {
        const {canvas} = this;
        const {width, height} = target.canvas;
        const view = JSON.stringify([seen, width, height, level.width, level.height]);
        const isNew = view !== this.drawn.view;
        if (isNew) Object.assign(canvas, {width, height});
        const sheet = {studio, level, pen: new Pen(canvas, seen, scale)};
        const styles = level.tiles.map((tile) => styleOf(sheet, tile));
        const keys = styles.map((style) =>
            JSON.stringify({...style, ground: style.ground?.hash, panel: style.panel?.hash}),
        );

        const map = {x: 0, y: 0, width: level.width, height: level.height};
        const corner = {x: Math.floor(seen.x), y: Math.floor(seen.y)};
        const shown = overlap(map, {
            ...corner,
            width: Math.ceil(seen.width) + 1,
            height: Math.ceil(seen.height) + 1,
        });
        const changed = isNew ? shown : this.changedIn(level, keys, shown);
        this.drawn = {view, cells: level.cells, keys};
        if (!changed?.width || !changed.height) return canvas;

        // A cell changes the look of its neighbours, whose edges reach into theirs.
        const {context} = sheet.pen;
        const redrawn = overlap(map, grown(changed, 2 + Math.floor(2 / scale)));
        context.save();
        sheet.pen.clipToPixels(grown(changed, 1.5));
        context.clearRect(seen.x, seen.y, seen.width, seen.height);
        drawPlainCells(sheet, styles, redrawn);
        if (scale >= TEXTURED_SCALE) drawTexturedCells(sheet, styles, redrawn);
        context.restore();
        return canvas;
    }
}
