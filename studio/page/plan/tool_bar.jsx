// The tools, and the settings of the one in hand.
import {tilesOf} from "../../model/keys.js";
import {showResize} from "../dialogs/resize.jsx";
import {swatch} from "../panes/palette.jsx";
import {Input, button, select} from "../widgets.jsx";
import {TOOLS} from "./tools.js";

/** @typedef {{studio: import("../studio.js").Studio}} Props */

/** @param {Props} props */
export function ToolBar({studio}) {
    return (
        <nav class="tools" aria-label="Tools">
            {Object.entries(TOOLS).map(([tool, {label, key}]) =>
                button(label, () => studio.update({tool}), {
                    icon: /** @type {import("../icons.jsx").IconName} */ (tool),
                    title: `${label} (${key})`,
                    "aria-keyshortcuts": key,
                    "aria-pressed": tool === studio.tool,
                }),
            )}
        </nav>
    );
}

/** @param {Props} props */
function settingsOf({studio}) {
    const {tool, brush, level} = studio;
    /** @param {Partial<typeof brush>} changes */
    const set = (changes) => studio.update({brush: {...brush, ...changes}});
    /** @type {(label: string, symbol: string) => import("preact").ComponentChild} */
    const shown = (label, symbol) => {
        const tile = level && tilesOf(level).get(symbol);
        return (
            tile && (
                <span class="chosen">
                    {swatch(studio, level, tile)}
                    {label}
                </span>
            )
        );
    };
    if (tool === "room") return [shown("Walls", brush.wall), shown("Floor", brush.floor)];
    if (tool === "light") {
        return (
            <label>
                Light
                <input
                    type="range"
                    min={0}
                    max={1}
                    step={0.05}
                    value={brush.light}
                    onInput={(event) => set({light: Number(event.currentTarget.value)})}
                />
                <output>{brush.light.toFixed(2)}</output>
            </label>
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
            <Input
                type="number"
                step={0.125}
                value={`${brush[brush.height]}`}
                aria-label="Height"
                take={(text) => text && set({[brush.height]: Number(text)})}
            />,
        ]
    );
}

/** @param {Props} props */
export function ToolOptions({studio}) {
    const {level} = studio;
    const {hint} = TOOLS[studio.tool];
    return (
        <div class="options">
            {settingsOf({studio})}
            <span class="hint" title={hint}>
                {hint}
            </span>
            {level &&
                button(`${level.width} × ${level.height}`, () => showResize(studio), {
                    title: "Resize the map",
                    "aria-label": "Resize the map",
                })}
        </div>
    );
}
