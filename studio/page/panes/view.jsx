// The level in 3D, as the engine draws it.
import {useMemo} from "preact/hooks";
import {selectThing} from "../commands.js";
import {hold, release, step} from "../walking.js";
import {iconButton, usePainter} from "../widgets.jsx";

/** @typedef {import("../studio.js").Studio} Studio */

/** A larger view is drawn at this width, and stretched. */
const WIDEST = 800;
/** As slat/render.h has ids. */
const SPRITE = 2 ** 31;
const CELL = 2 ** 30;
/** @type {[import("../icons.jsx").IconName, string, string][]} */
const PAD = [
    ["left", "Turn left", "ArrowLeft"],
    ["up", "Go forward", "ArrowUp"],
    ["down", "Go back", "ArrowDown"],
    ["right", "Turn right", "ArrowRight"],
];

/** @param {Studio} studio */
function markedId({selection}) {
    if (selection?.type === "thing") return SPRITE + selection.index;
    return selection?.type === "cell" ? CELL + (selection.cell.y << 12) + selection.cell.x : 0;
}

/** @param {Studio} studio */
function painterOf(studio) {
    /** @type {unknown[]} */
    let drawn = [];
    /** @param {HTMLCanvasElement} canvas */
    return (canvas) => {
        const {core, level, eye} = studio;
        const width = Math.min(WIDEST, Math.round(canvas.clientWidth * devicePixelRatio));
        const height = Math.ceil((width * canvas.clientHeight) / canvas.clientWidth);
        const wanted = [level, eye, markedId(studio), width, height];
        if (wanted.every((each, i) => each === drawn[i])) return;
        drawn = wanted;
        if (canvas.width !== width || canvas.height !== height)
            Object.assign(canvas, {width, height});
        const frame = level && core.draw(level, canvas, eye, markedId(studio));
        canvas
            .getContext("2d")
            ?.putImageData(
                frame ? new ImageData(frame.pixels, width, height) : new ImageData(width, height),
                0,
                0,
            );
    };
}

/**
 * @param {Studio} studio
 * @param {PointerEvent} event
 */
function pick(studio, {currentTarget, offsetX, offsetY}) {
    const canvas = /** @type {HTMLCanvasElement} */ (currentTarget);
    const {core, level, eye} = studio;
    const x = Math.floor((offsetX * canvas.width) / canvas.clientWidth);
    const y = Math.floor((offsetY * canvas.height) / canvas.clientHeight);
    const id = (level && core.draw(level, canvas, eye)?.ids[y * canvas.width + x]) ?? 0;
    if (id >= SPRITE) selectThing(studio, id & 0xffff);
    else studio.select(id ? {type: "cell", cell: {x: id & 0xfff, y: (id >> 12) & 0xfff}} : null);
}

/** @param {Studio} studio */
function listenersOf(studio) {
    /** @type {{x: number, y: number, moved: number} | null} */
    let drag = null;
    return {
        /** @param {PointerEvent} event */
        onPointerDown({currentTarget, pointerId, isTrusted, clientX: x, clientY: y}) {
            if (isTrusted) /** @type {Element} */ (currentTarget).setPointerCapture(pointerId);
            drag = {x, y, moved: 0};
        },
        /** @param {PointerEvent} event */
        onPointerMove({clientX: x, clientY: y}) {
            if (!drag) return;
            const [across, down] = [x - drag.x, y - drag.y];
            drag = {x, y, moved: drag.moved + Math.hypot(across, down)};
            if (drag.moved < 4) return;
            const shear = Math.min(Math.max(studio.eye.shear - down / 400, -0.8), 0.8);
            studio.eye = {...studio.eye, shear};
            step(studio, 0, 0, across / 4);
        },
        /** @param {PointerEvent} event */
        onPointerUp(event) {
            if (drag && drag.moved < 4) pick(studio, event);
            drag = null;
        },
        onPointerCancel: () => (drag = null),
        /** @param {WheelEvent} event */
        onWheel(event) {
            event.preventDefault();
            step(
                studio,
                Math.max(-0.5, Math.min(0.5, -event.deltaY / (event.deltaMode ? 6 : 200))),
                0,
                0,
            );
        },
    };
}

/** @param {{studio: Studio}} props */
export function View({studio}) {
    const canvas = usePainter(
        studio,
        useMemo(() => painterOf(studio), []),
    );
    const listeners = useMemo(() => listenersOf(studio), []);
    return (
        <section class="view" aria-label="3D view" data-stale={Boolean(studio.document.error)}>
            <canvas
                ref={canvas}
                tabIndex={0}
                role="application"
                {...listeners}
                aria-label="The 3D view. Drag to look round, and click to select. The arrows walk."
            />
            <div class="corner">
                {PAD.map(([name, label, code]) => {
                    const end = () => release(code);
                    return iconButton(name, label, () => null, {
                        tabIndex: -1,
                        onPointerUp: end,
                        onPointerLeave: end,
                        onPointerCancel: end,
                        onPointerDown: () => hold(studio, code),
                    });
                })}
            </div>
        </section>
    );
}
