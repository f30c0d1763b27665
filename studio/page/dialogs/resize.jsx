// Changing the map's size.
import {useState} from "preact/hooks";
import {resizeMap} from "../../model/regions.js";
import {holds} from "../../model/shapes.js";
import {Dialog, select} from "../widgets.jsx";

/**
 * @typedef {import("../studio.js").Studio} Studio
 * @typedef {import("preact").VNode} VNode
 */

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
    /** @type {(label: string, name: "width" | "height") => VNode} */
    const side = (label, name) => (
        <label>
            {label}
            <input
                type="number"
                min={1}
                max={studio.core.schema.limits.mapSide}
                required
                value={form[name]}
                data-first={name === "width" || undefined}
                onInput={(event) => setForm({...form, [name]: event.currentTarget.value})}
            />
        </label>
    );
    /** @type {(label: string, name: keyof form, options: [string, string][]) => VNode} */
    const choice = (label, name, options) => (
        <label>
            {label}
            {select(form[name], options, (value) => setForm({...form, [name]: value}))}
        </label>
    );
    return (
        <Dialog studio={studio} title="Resize the map">
            <form class="pairs" onSubmit={onSubmit}>
                {side("Width", "width")}
                {choice("Columns come or go at", "across", [
                    ["0", "The east"],
                    ["1", "The west"],
                    ["0.5", "Both sides"],
                ])}
                {side("Height", "height")}
                {choice("Rows come or go at", "down", [
                    ["0", "The south"],
                    ["1", "The north"],
                    ["0.5", "Both ends"],
                ])}
                {choice("New cells are", "symbol", [
                    [studio.brush.wall, "Wall"],
                    [studio.brush.floor, "Floor"],
                ])}
                <button class="primary">Resize</button>
            </form>
        </Dialog>
    );
}

/** @param {Studio} studio */
export function showResize(studio) {
    const {level} = studio;
    if (level) studio.show(() => <Resize studio={studio} level={level} />);
}
