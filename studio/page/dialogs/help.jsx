// The keys, the limits and the licences.
import {useState} from "preact/hooks";
import {unpack} from "../embedded.js";
import {TOOLS} from "../plan/tools.js";
import {Dialog} from "../widgets.jsx";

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
const list = (rows) => (
    <dl>
        {rows.map(([key, does]) => [
            <dt>
                <kbd>{key}</kbd>
            </dt>,
            <dd>{does}</dd>,
        ])}
    </dl>
);

/** @param {{studio: Studio}} props */
function Help({studio}) {
    const [licences, setLicences] = useState("");
    const {mapSide, pictureSide, files, bytes} = studio.core.schema.limits;
    return (
        <Dialog studio={studio} title="Help" wide>
            <p>
                A level is a grid of cells. Each cell is a tile: a floor, a wall or a door. Things
                stand on them. Tiles and things can have events, which act on whatever has a tag.
                All of it is plain text, which the Text pane shows.
            </p>
            <div class="columns">
                <div>
                    <h3>Tools</h3>
                    {list(
                        Object.values(TOOLS).map(({key, label, hint}) => [
                            key,
                            `${label}. ${hint}`,
                        ]),
                    )}
                </div>
                <div>
                    <h3>Keys</h3>
                    {list(KEYS)}
                </div>
            </div>
            <p>
                {`A project holds up to ${files} files and ${bytes >> 20} MB. A map is up to ` +
                    `${mapSide} cells a side, and a picture ${pictureSide} pixels. Nothing leaves this computer.`}
            </p>
            <details onToggle={() => unpack("licences").text().then(setLicences)}>
                <summary>
                    Licences. Portions are copyright © The FreeType Project (freetype.org).
                </summary>
                <pre>{licences}</pre>
            </details>
        </Dialog>
    );
}

/** @param {Studio} studio */
export function showHelp(studio) {
    studio.show(() => <Help studio={studio} />);
}
