// Changing the map's size.
import {h} from "preact";
import {useState} from "preact/hooks";
import {resizeMap} from "../../model/regions.js";
import {holds} from "../../model/shapes.js";
import {Dialog, el, select, targetOf} from "../widgets.js";

/** @typedef {import("../studio.js").Studio} Studio */

/** @param {{studio: Studio, level: import("../../core/core.js").Level}} props */
function Resize({studio, level}) {
    const [form, setForm] = useState({
        width: `${level.width}`,
        height: `${level.height}`,
        across: "0",
        down: "0",
        symbol: studio.brush.wall,
    });
    const [width, height] = [form.width, form.height].map(Number);
    /** @param {Event} event */
    function onSubmit(event) {
        event.preventDefault();
        const box = {
            width,
            height,
            x: Math.round((level.width - width) * Number(form.across)),
            y: Math.round((level.height - height) * Number(form.down)),
        };
        const {project: before, eye} = studio;
        studio.edit((draft) => resizeMap(draft, box, form.symbol));
        if (studio.project === before && (width !== level.width || height !== level.height)) return;
        const moved = {...eye, x: eye.x - box.x, y: eye.y - box.y};
        studio.viewport.scale = 0;
        studio.update({
            dialogs: [],
            selection: null,
            eye: holds({width, height}, moved) ? moved : studio.eye,
        });
    }
    /** @type {(label: string, name: "width" | "height") => import("preact").VNode} */
    const side = (label, name) =>
        el(
            "label",
            null,
            label,
            el("input", {
                type: "number",
                min: 1,
                max: studio.core.schema.limits.mapSide,
                required: true,
                value: form[name],
                "data-first": name === "width" || undefined,
                onInput: (/** @type {Event} */ event) =>
                    setForm({...form, [name]: targetOf(event).value}),
            }),
        );
    /** @type {(label: string, name: keyof form, options: [string, string][]) => import("preact").VNode} */
    const choice = (label, name, options) =>
        el(
            "label",
            null,
            label,
            select(form[name], options, (value) => setForm({...form, [name]: value})),
        );
    return h(
        Dialog,
        {studio, title: "Resize the map"},
        el(
            "form.pairs",
            {onSubmit},
            side("Width", "width"),
            choice("Columns come or go at", "across", [
                ["0", "The east"],
                ["1", "The west"],
                ["0.5", "Both sides"],
            ]),
            side("Height", "height"),
            choice("Rows come or go at", "down", [
                ["0", "The south"],
                ["1", "The north"],
                ["0.5", "Both ends"],
            ]),
            choice("New cells are", "symbol", [
                [studio.brush.wall, "Wall"],
                [studio.brush.floor, "Floor"],
            ]),
            el("button.primary", null, "Resize"),
        ),
    );
}

/** @param {Studio} studio */
export function showResize(studio) {
    const {level} = studio;
    if (level) studio.show(() => h(Resize, {studio, level}));
}
