// The tools, and the settings of the one in hand.
import {h} from "preact";
import {tilesOf} from "../../model/keys.js";
import {showResize} from "../dialogs/resize.js";
import {swatch} from "../panes/palette.js";
import {Input, button, el, select, targetOf} from "../widgets.js";
import {TOOLS} from "./tools.js";

/** @typedef {{studio: import("../studio.js").Studio}} Props */

/** @param {Props} props */
export function ToolBar({studio}) {
    return el(
        "nav.tools",
        {"aria-label": "Tools"},
        Object.entries(TOOLS).map(([tool, {label, key}]) =>
            button(label, () => studio.update({tool}), {
                icon: /** @type {import("../icons.js").IconName} */ (tool),
                title: `${label} (${key})`,
                "aria-keyshortcuts": key,
                "aria-pressed": tool === studio.tool,
            }),
        ),
    );
}

/** @param {Props} props */
function settingsOf({studio}) {
    const {tool, brush, level} = studio;
    /** @param {Partial<typeof brush>} changes */
    const set = (changes) => studio.update({brush: {...brush, ...changes}});
    /** @type {(label: string, symbol: string) => unknown} */
    const shown = (label, symbol) => {
        const tile = level && tilesOf(level).get(symbol);
        return tile && el("span.chosen", null, swatch(studio, level, tile), label);
    };
    if (tool === "room") return [shown("Walls", brush.wall), shown("Floor", brush.floor)];
    if (tool === "light") {
        return el(
            "label",
            null,
            "Light",
            el("input", {
                type: "range",
                min: 0,
                max: 1,
                step: 0.05,
                value: brush.light,
                onInput: (/** @type {Event} */ event) =>
                    set({light: Number(targetOf(event).value)}),
            }),
            el("output", null, brush.light.toFixed(2)),
        );
    }
    return (
        tool === "height" && [
            select(
                brush.height,
                [
                    ["floor_height", "Floor"],
                    ["ceiling_height", "Ceiling"],
                ],
                (height) => set({height: /** @type {typeof brush.height} */ (height)}),
                {"aria-label": "Which height"},
            ),
            h(Input, {
                type: "number",
                step: 0.125,
                value: `${brush[brush.height]}`,
                "aria-label": "Height",
                take: (text) => text && set({[brush.height]: Number(text)}),
            }),
        ]
    );
}

/** @param {Props} props */
export function ToolOptions({studio}) {
    const {level} = studio;
    const {hint} = TOOLS[studio.tool];
    return el(
        "div.options",
        null,
        /** @type {any} */ (settingsOf({studio})),
        el("span.hint", {title: hint}, hint),
        level &&
            button(`${level.width} × ${level.height}`, () => showResize(studio), {
                title: "Resize the map",
                "aria-label": "Resize the map",
            }),
    );
}
