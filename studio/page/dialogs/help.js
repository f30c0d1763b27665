// The keys, the limits and the licences.
import {h} from "preact";
import {useState} from "preact/hooks";
import {unpack} from "../embedded.js";
import {TOOLS} from "../plan/tools.js";
import {Dialog, el} from "../widgets.js";

/** @typedef {import("../studio.js").Studio} Studio */

const KEYS = [
    ["P", "Play from here, and come back"],
    ["Shift+P", "Play from the title"],
    ["W A S D, Q E", "Walk and turn in the 3D view"],
    ["Right click", "Look from there"],
    ["Wheel, right drag", "Zoom and move the plan; or use two fingers"],
    ["Arrows, Space", "Use a tool on the plan; with Shift, drag"],
    ["Alt", "Place and turn finely; copy what is dragged"],
    ["[ ]", "Turn the selected thing"],
    ["Ctrl+C, X, V", "Copy, cut and paste cells"],
    ["Delete", "Take away what is selected"],
    ["Ctrl+Z, Ctrl+Y", "Undo and redo"],
    ["Ctrl+O, S, E", "Open, save a zip, export"],
];

/** @param {string[][]} rows */
const list = (rows) =>
    el(
        "dl",
        null,
        rows.map(([key, does]) => [el("dt", null, el("kbd", null, key)), el("dd", null, does)]),
    );

/** @param {{studio: Studio}} props */
function Help({studio}) {
    const [licences, setLicences] = useState("");
    const {mapSide, pictureSide, files, bytes} = studio.core.schema.limits;
    return h(
        Dialog,
        {studio, title: "Help", wide: true},
        el(
            "p",
            null,
            "A level is a grid of cells. Each cell is a tile: a floor, a wall or a door. Things " +
                "stand on them. Tiles and things can have events, which act on whatever has a tag. All of it " +
                "is plain text, which the Text pane shows.",
        ),
        el(
            "div.columns",
            null,
            el(
                "div",
                null,
                el("h3", null, "Tools"),
                list(Object.values(TOOLS).map(({key, label, hint}) => [key, `${label}. ${hint}`])),
            ),
            el("div", null, el("h3", null, "Keys"), list(KEYS)),
        ),
        el(
            "p",
            null,
            `A project holds up to ${files} files and ${bytes >> 20} MB. A map is up to ` +
                `${mapSide} cells a side, and a picture ${pictureSide} pixels. Nothing leaves this computer.`,
        ),
        el(
            "details",
            {onToggle: () => unpack("licences").text().then(setLicences)},
            el(
                "summary",
                null,
                "Licences. Portions are copyright © The FreeType Project (freetype.org).",
            ),
            el("pre", null, licences),
        ),
    );
}

/** @param {Studio} studio */
export function showHelp(studio) {
    studio.show(() => h(Help, {studio}));
}
