// The plan: the pointer, fingers and keys on it.
import {useMemo, useRef} from "preact/hooks";
import {symbolAt} from "../../model/keys.js";
import {holds} from "../../model/shapes.js";
import {describeTile} from "../panes/palette.jsx";
import {chordOf} from "../shortcuts.js";
import {iconButton, usePainter} from "../widgets.jsx";
import {CellLayer} from "./cell_layer.js";
import {drawPlan, fit} from "./drawing.js";
import {TOOLS, cellOf} from "./tools.js";

/**
 * @typedef {import("../studio.js").Studio} Studio
 * @typedef {import("../../model/shapes.js").Cell} Point
 */

/** Pixels a cell. */
const LEAST_SCALE = 0.1;
const MOST_SCALE = 96;
/** @type {Record<string, [number, number]>} */
const ARROWS = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};

class Hands {
    /** @param {Studio} studio */
    constructor(studio) {
        this.studio = studio;
        /** @type {Map<number, Point>} In pixels from the middle. */
        this.pointers = new Map();
        /** @type {import("./tools.js").Drag | null} */
        this.drag = null;
        this.gesture = {};
        /** How far the plan has been pushed since the press, in pixels. */
        this.panned = 0;
        this.hovered = {x: NaN, y: NaN};
    }

    /** @param {MouseEvent} event */
    static pixelOf({clientX, clientY, currentTarget}) {
        const box = /** @type {Element} */ (currentTarget).getBoundingClientRect();
        return {x: clientX - box.x - box.width / 2, y: clientY - box.y - box.height / 2};
    }

    /** @param {Point} pixel */
    pointAt(pixel) {
        const {x, y, scale} = this.studio.viewport;
        return {x: x + pixel.x / scale, y: y + pixel.y / scale};
    }

    /**
     * @param {Point} at
     * @param {boolean} alt
     */
    press(at, alt) {
        const {studio} = this;
        const {level} = studio;
        const gesture = (this.gesture = {});
        if (!level || !holds(level, at)) return;
        studio.cursor = cellOf(at);
        studio.isDragging = true;
        this.drag =
            TOOLS[studio.tool].begin({
                studio,
                level,
                at,
                alt,
                edit: (change) => {
                    studio.due.stroke = true;
                    return studio.edit(change, gesture);
                },
            }) || {};
        studio.redraw();
    }

    /** @param {Point} at */
    move(at) {
        const {studio, drag} = this;
        const {level} = studio;
        if (!level) return;
        const within = {
            x: Math.min(Math.max(at.x, 0), level.width - 0.05),
            y: Math.min(Math.max(at.y, 0), level.height - 0.05),
        };
        studio.cursor = drag || holds(level, at) ? cellOf(within) : null;
        drag?.move?.(within);
        studio.redraw();
    }

    release() {
        const {drag} = this;
        this.drag = this.studio.preview = null;
        this.studio.isDragging = false;
        drag?.end?.();
        this.studio.redraw();
    }

    cancel() {
        const {studio} = this;
        this.drag = studio.preview = null;
        studio.isDragging = false;
        studio.change(() => studio.document.cancel(this.gesture));
        studio.redraw();
    }

    /**
     * Puts what was under one pixel under another, at a new scale.
     * @param {Point} from
     * @param {Point} to
     * @param {number} factor
     */
    slide(from, to, factor = 1) {
        const {viewport, level} = this.studio;
        const held = this.pointAt(from);
        const scale = Math.min(Math.max(viewport.scale * factor, LEAST_SCALE), MOST_SCALE);
        Object.assign(viewport, {
            scale,
            isFitted: false,
            x: Math.min(Math.max(held.x - to.x / scale, 0), level?.width ?? 0),
            y: Math.min(Math.max(held.y - to.y / scale, 0), level?.height ?? 0),
        });
        this.studio.redraw();
    }

    /** @param {number} factor */
    zoom(factor) {
        this.slide({x: 0, y: 0}, {x: 0, y: 0}, factor);
    }

    /** @param {PointerEvent} event */
    onPointerDown(event) {
        const canvas = /** @type {HTMLElement} */ (event.currentTarget);
        if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
        // What was being typed is taken before the tool acts.
        canvas.focus();
        this.pointers.set(event.pointerId, Hands.pixelOf(event));
        this.panned = 0;
        if (this.pointers.size > 1) this.cancel();
        else if (!event.button) this.press(this.pointAt(Hands.pixelOf(event)), event.altKey);
    }

    /** @param {PointerEvent} event */
    onPointerMove(event) {
        const [from, to] = [this.pointers.get(event.pointerId), Hands.pixelOf(event)];
        // Some browsers repeat the last move as the page changes, which would undo the arrow keys.
        if (!from && to.x === this.hovered.x && to.y === this.hovered.y) return;
        this.hovered = to;
        const [other] = [...this.pointers.values()].filter((each) => each !== from);
        if (from) this.pointers.set(event.pointerId, to);
        if (!from || this.drag) return this.move(this.pointAt(to));
        this.panned += Math.hypot(to.x - from.x, to.y - from.y);
        if (!other) return this.slide(from, to);
        const [was, now] = [from, to].map(({x, y}) => ({
            x: (x + other.x) / 2,
            y: (y + other.y) / 2,
            spread: Math.hypot(x - other.x, y - other.y) || 1,
        }));
        this.slide(was, now, now.spread / was.spread);
    }

    /** @param {PointerEvent} event */
    onPointerUp(event) {
        const {studio} = this;
        const at = this.pointAt(Hands.pixelOf(event));
        this.pointers.delete(event.pointerId);
        if (event.button === 2 && this.panned < 4 && studio.level && holds(studio.level, at)) {
            studio.eye = {...studio.eye, ...at};
        }
        if (event.type === "pointercancel") this.cancel();
        else this.release();
        if (event.pointerType === "touch") studio.cursor = null;
    }

    /** @param {WheelEvent} event */
    onWheel(event) {
        event.preventDefault();
        const pixel = Hands.pixelOf(event);
        const amount = Math.max(-100, Math.min(100, event.deltaY * (event.deltaMode ? 33 : 1)));
        this.slide(pixel, pixel, Math.exp(-amount / (event.ctrlKey ? 120 : 500)));
    }

    /** @param {KeyboardEvent} event */
    onKeyDown(event) {
        const {studio} = this;
        const {cursor, eye, viewport} = studio;
        const canvas = /** @type {HTMLElement} */ (event.currentTarget);
        const cell = cursor ?? cellOf(eye);
        const at = {x: cell.x + 0.5, y: cell.y + 0.5};
        const chord = chordOf(event);
        if (event.key in ARROWS && studio.level) {
            const [x, y] = ARROWS[event.key];
            const to = {x: at.x + x, y: at.y + y};
            if (event.shiftKey && !this.drag) this.press(at, event.altKey);
            this.move(holds(studio.level, to) ? to : at);
            const isOut =
                Math.abs(to.x - viewport.x) + 1 > canvas.clientWidth / 2 / viewport.scale ||
                Math.abs(to.y - viewport.y) + 1 > canvas.clientHeight / 2 / viewport.scale;
            if (isOut) Object.assign(viewport, to);
        } else if ((chord === " " || chord === "enter") && !this.drag) {
            this.press(at, false);
            this.release();
        } else if (chord === "escape" && this.drag) this.cancel();
        else if (["+", "=", "-"].includes(chord)) this.zoom(chord === "-" ? 0.8 : 1.25);
        else return;
        event.preventDefault();
    }

    listeners() {
        /** @param {PointerEvent} event WebKit also sends one as a drag ends. */
        const leave = ({clientX, clientY, currentTarget}) => {
            const isOver = document.elementFromPoint(clientX, clientY) === currentTarget;
            if (!this.drag && !isOver) this.studio.cursor = null;
            this.studio.redraw();
        };
        const letGo = () => this.pointers.size || this.release();
        return {
            onPointerDown: this.onPointerDown.bind(this),
            onPointerMove: this.onPointerMove.bind(this),
            onPointerUp: this.onPointerUp.bind(this),
            onPointerCancel: this.onPointerUp.bind(this),
            onWheel: this.onWheel.bind(this),
            onKeyDown: this.onKeyDown.bind(this),
            onPointerLeave: leave,
            onBlur: letGo,
            onKeyUp: (/** @type {KeyboardEvent} */ event) => event.key === "Shift" && letGo(),
            onContextMenu: (/** @type {Event} */ event) => event.preventDefault(),
        };
    }
}

/** @param {Studio} studio */
function readout({core, level, cursor}) {
    const symbol = level && cursor && symbolAt(level, cursor);
    if (!level || !cursor) return "";
    return `${cursor.x}, ${cursor.y}${symbol ? ` · ${describeTile({core, level}, symbol.name)}` : ""}`;
}

/** @param {{studio: Studio}} props */
export function Plan({studio}) {
    const hands = useMemo(() => new Hands(studio), []);
    const layer = useMemo(() => new CellLayer(), []);
    const listeners = useMemo(() => hands.listeners(), []);
    const status = useRef(/** @type {HTMLOutputElement | null} */ (null));
    const canvas = usePainter(studio, (own) => {
        drawPlan(studio, own, layer);
        const text = readout(studio);
        if (status.current && status.current.textContent !== text)
            status.current.textContent = text;
    });
    return (
        <div class="plan" data-tool={studio.tool} data-stale={Boolean(studio.document.error)}>
            <canvas
                ref={canvas}
                tabIndex={0}
                role="application"
                {...listeners}
                aria-label={
                    "The plan. Arrows move the cursor, Space uses the tool, and Shift with " +
                    "the arrows drags."
                }
            />
            <output class="readout" ref={status} />
            <div class="corner">
                {iconButton("less", "Zoom out", () => hands.zoom(0.7))}
                {iconButton("add", "Zoom in", () => hands.zoom(1 / 0.7))}
                {iconButton("fit", "Show the whole map", () => {
                    if (canvas.current) fit(studio, canvas.current);
                    studio.redraw();
                })}
            </div>
        </div>
    );
}
