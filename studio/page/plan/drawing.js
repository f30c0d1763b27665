// Paints the plan: its cells, and all that stands on them.
import {tilesOf} from "../../model/keys.js";
import {linksOf} from "../../model/links.js";
import {boxOf, grown, holds} from "../../model/shapes.js";
import {TEXTURED_SCALE, drawLooseTile} from "./cell_layer.js";
import {INK, Pen} from "./pen.js";
import {HANDLE, ahead} from "./tools.js";

/**
 * @typedef {import("../studio.js").Studio} Studio
 * @typedef {import("./cell_layer.js").Sheet} Sheet
 */

/** In pixels: round a map that is fitted in, and the most that its cells then take. */
const MARGIN = 24;
const LARGEST_FIT = 48;
/** In cells. */
const RADIUS = 0.42;

/**
 * @param {Studio} studio
 * @param {HTMLCanvasElement} canvas
 */
export function fit({level, viewport}, canvas) {
    if (!level) return;
    const across = Math.max(1, canvas.clientWidth - MARGIN) / level.width;
    const down = Math.max(1, canvas.clientHeight - MARGIN) / level.height;
    const scale = Math.min(across, down, LARGEST_FIT);
    Object.assign(viewport, {x: level.width / 2, y: level.height / 2, scale, isFitted: true});
}

/**
 * @param {Sheet} sheet
 * @param {import("../../core/core.js").Thing} thing
 */
function drawThing({studio, level, pen}, thing) {
    const kind = level.kinds[thing.kind];
    const colour = kind.acts ? INK.enemy : kind.glows ? INK.accent : INK.plain;
    if (pen.scale < TEXTURED_SCALE) return pen.disc(thing, Math.max(0.3, 1 / pen.scale), colour);
    if (kind.acts) pen.arrowhead(thing, {tip: 0.64, base: 0.35, width: 0.38}, colour);
    pen.disc(thing, RADIUS, "#0c1018b0", colour);
    const picture = studio.looks.of(level, kind.sprite)?.canvas;
    if (!picture) return pen.disc(thing, 0.18, colour);
    const half = 0.34 / Math.max(picture.width, picture.height);
    const middle = {...thing, width: 0, height: 0};
    pen.image(picture, grown(middle, half * picture.width, half * picture.height));
}

/** @param {Sheet} sheet */
function drawLinks({level, pen}) {
    const head = {tip: 0, base: -10 / pen.scale, width: 9 / pen.scale};
    for (const [from, to] of linksOf(level)) {
        const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
        pen.stroke(new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`), INK.link, 1.5, 4);
        pen.disc(from, 3 / pen.scale, INK.link);
        pen.arrowhead({...to, angle}, head, INK.link);
    }
}

/** @param {Sheet} sheet */
function drawPlayer({studio: {eye}, level: {start}, pen}) {
    const size = Math.max(RADIUS, 6 / pen.scale);
    const reach = Math.max(2, 24 / pen.scale);
    pen.arrowhead(eye, {tip: 0, base: reach, width: 1.4 * reach}, "#8fc8ff48");
    pen.disc(start, size, "#0c1018d0", INK.start);
    pen.arrowhead(start, {tip: 0.8 * size, base: -0.45 * size, width: size}, INK.start);
    if (eye.x !== start.x || eye.y !== start.y) pen.disc(eye, 4 / pen.scale, INK.eye, INK.shadow);
}

/** @param {Sheet} sheet */
function drawSelection({studio: {selection, tool}, level, pen}) {
    if (selection?.type === "cell") pen.frame(boxOf(selection.cell), INK.accent);
    if (selection?.type === "region") pen.frame(selection.box, INK.accent);
    if (selection?.type !== "thing" && selection?.type !== "start") return;
    const pose = selection.type === "thing" ? level.things[selection.index] : level.start;
    pen.disc(pose, 0.52, "#f0b86030", INK.accent);
    pen.arrowhead(pose, {tip: HANDLE, base: 0.5, width: 0.26}, INK.accent);
    if (tool === "select") pen.disc(ahead(pose, HANDLE), 0.16, INK.accent, INK.shadow);
}

/** @param {Sheet} sheet */
function drawPreview(sheet) {
    const {studio, level, pen} = sheet;
    const {cells = [], box} = studio.preview ?? {};
    const tiles = tilesOf(level);
    for (const [cell, symbol] of box && pen.scale < TEXTURED_SCALE ? [] : cells) {
        const tile = tiles.get(symbol);
        if (tile) drawLooseTile(sheet, tile, cell);
    }
    if (!box) return;
    pen.frame(box, INK.accent);
    pen.label(`${box.width} × ${box.height}`, {x: box.x + box.width / 2, y: box.y - 9 / pen.scale});
}

/**
 * @param {Studio} studio
 * @param {HTMLCanvasElement} canvas
 * @param {import("./cell_layer.js").CellLayer} layer
 */
export function drawPlan(studio, canvas, layer) {
    const {level, viewport} = studio;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    if (!level || canvas.width !== width || canvas.height !== height) {
        Object.assign(canvas, {width, height});
        if (viewport.isFitted) viewport.scale = 0;
    }
    if (!level) return;
    if (!viewport.scale) fit(studio, canvas);
    const {x, y, scale} = viewport;
    const half = 0.5 / scale / devicePixelRatio;
    const seen = grown({x, y, width: 0, height: 0}, half * width, half * height);
    const pen = new Pen(canvas, seen, scale);
    const sheet = {studio, level, pen};

    pen.context.save();
    pen.context.resetTransform();
    pen.context.globalCompositeOperation = "copy";
    pen.context.drawImage(layer.update(sheet, seen), 0, 0);
    pen.context.restore();
    drawLinks(sheet);
    const near = grown(seen, 1);
    for (const thing of level.things) if (holds(near, thing)) drawThing(sheet, thing);
    drawPlayer(sheet);
    drawSelection(sheet);
    drawPreview(sheet);
    if (studio.cursor) pen.frame(boxOf(studio.cursor), INK.plain);
}
