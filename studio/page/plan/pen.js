// Marks on a canvas that is scaled so that a cell is one unit. Line widths are in pixels.

/**
 * @typedef {import("../../model/shapes.js").Cell} Point
 * @typedef {import("../../model/shapes.js").Box} Box
 * @typedef {import("../../core/core.js").Pose} Pose
 */

export const INK = {
    accent: "#f0b860",
    start: "#7fe0a0",
    eye: "#8fc8ff",
    link: "#ff8fd0",
    enemy: "#ff6f5e",
    plain: "#f3f1ec",
    shadow: "#0c1018",
};

export class Pen {
    /**
     * @param {HTMLCanvasElement} canvas
     * @param {Box} seen The part of the map that fills it.
     * @param {number} scale Pixels a cell.
     */
    constructor(canvas, seen, scale) {
        this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
        this.scale = scale;
        const factor = canvas.width / seen.width;
        this.context.setTransform(factor, 0, 0, factor, -seen.x * factor, -seen.y * factor);
    }

    /** @param {Box} box An edge within a pixel would leave a seam. */
    clipToPixels({x, y, width, height}) {
        const {a: factor, e: left, f: top} = this.context.getTransform();
        /** @type {(at: number, origin: number) => number} */
        const snap = (at, origin) => (Math.round(at * factor + origin) - origin) / factor;
        const corner = {x: snap(x, left), y: snap(y, top)};
        this.context.clip(
            outline({
                ...corner,
                width: snap(x + width, left) - corner.x,
                height: snap(y + height, top) - corner.y,
            }),
        );
    }

    /**
     * @param {Path2D} path
     * @param {string} colour
     */
    fill(path, colour) {
        this.context.fillStyle = colour;
        this.context.fill(path);
    }

    /**
     * @param {Path2D} path
     * @param {string} colour
     * @param {number} width
     * @param {number} dash The length of each, or 0.
     */
    stroke(path, colour, width, dash = 0) {
        const {context, scale} = this;
        context.strokeStyle = colour;
        context.lineWidth = width / scale;
        context.lineCap = dash ? "butt" : "square";
        context.setLineDash(dash ? [dash / scale] : []);
        context.stroke(path);
    }

    /**
     * @param {HTMLCanvasElement | undefined} picture
     * @param {Box} box
     */
    image(picture, {x, y, width, height}, opacity = 1) {
        this.context.globalAlpha = opacity;
        if (picture) this.context.drawImage(picture, x, y, width, height);
        this.context.globalAlpha = 1;
    }

    /**
     * @param {Point} middle
     * @param {number} radius
     * @param {string} colour
     * @param {string} [edge]
     */
    disc({x, y}, radius, colour, edge) {
        const path = new Path2D();
        path.arc(x, y, radius, 0, 2 * Math.PI);
        this.fill(path, colour);
        if (edge) this.stroke(path, edge, 1.5);
    }

    /**
     * A triangle that points as the pose does.
     * @param {Pose} pose
     * @param {{tip: number, base: number, width: number}} shape The first two are from the pose.
     * @param {string} colour
     */
    arrowhead({x, y, angle}, {tip, base, width}, colour) {
        const own = new Path2D(`M${tip} 0L${base} ${width / 2}V${-width / 2}z`);
        const path = new Path2D();
        path.addPath(own, new DOMMatrix().translate(x, y).rotate(angle));
        this.fill(path, colour);
    }

    /**
     * @param {Box} box
     * @param {string} colour
     */
    frame(box, colour) {
        this.stroke(outline(box), INK.shadow, 4);
        this.stroke(outline(box), colour, 2);
    }

    /**
     * @param {string} text
     * @param {Point} middle
     */
    label(text, {x, y}) {
        const {context, scale} = this;
        context.save();
        context.translate(x, y);
        context.scale(1 / scale, 1 / scale);
        context.setLineDash([]);
        Object.assign(context, {
            font: "600 10px system-ui, sans-serif",
            textAlign: "center",
            textBaseline: "middle",
            lineWidth: 3,
            lineJoin: "round",
            strokeStyle: INK.shadow,
            fillStyle: INK.plain,
        });
        context.strokeText(text, 0, 0);
        context.fillText(text, 0, 0);
        context.restore();
    }
}

/** @param {Box} box */
export function outline({x, y, width, height}) {
    const path = new Path2D();
    path.rect(x, y, width, height);
    return path;
}
