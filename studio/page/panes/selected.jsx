// The form of whatever is selected.
import {FLOOR, addTileLike, paint, removeTile} from "../../model/cells.js";
import {entryOf, keyOf, symbolAt, tilesOf, valueOf} from "../../model/keys.js";
import {directionValue, placed, removeKind} from "../../model/things.js";
import {chooseKind, chooseTile, copy, paste, removeSelected, turnSelected} from "../commands.js";
import {askName} from "../dialogs/naming.jsx";
import {entryBinding, itemsOf, rootOf, within} from "../forms/binding.js";
import {Form} from "../forms/form.jsx";
import {button} from "../widgets.jsx";
import {describeTile, swatch} from "./palette.jsx";

/**
 * @typedef {import("../studio.js").Studio} Studio
 * @typedef {import("../../core/core.js").Level} Level
 * @typedef {import("preact").ComponentChildren} Children
 */

const WALL_KEYS = ["wall", "glow", "exit", "tag", "on_use"];
/** The keys that show before they are set. */
const FIRST = {
    wall: WALL_KEYS,
    thin: WALL_KEYS,
    pushwall: ["pushwall"],
    door: ["door", "key", "remote", "tag"],
    floor: [
        "floor",
        "ceiling",
        "floor_height",
        "ceiling_height",
        "light",
        "glow",
        "tag",
        "on_enter",
    ],
};
const FIRST_OF_THINGS = ["sprite", "width", "height", "solid", "glow", "pickup", "enemy", "on_use"];

/** @type {(studio: Studio, name: string) => import("../../core/core.js").Key[]} */
const keysOf = ({core}, name) => core.schema.level.find((key) => key.name === name)?.keys ?? [];
/** @type {(picture: Children, title: string, line?: string) => Children} */
const heading = (picture, title, line) => (
    <header class="heading">
        {picture}
        <div>
            <h2>{title}</h2>
            <small>{line}</small>
        </div>
    </header>
);

/**
 * @param {Studio} studio
 * @param {Level} level
 * @param {"tiles" | "things"} section
 * @param {string} name
 * @param {string[]} first
 */
function entryForm(studio, level, section, name, first) {
    const {core} = studio;
    const binding = entryBinding(studio, within(studio, rootOf(studio), section), name);
    const bases = [];
    for (let node = binding.node; node && bases.length < 16;) {
        node = entryOf(core, level, section, keyOf(core, node, "like")?.text ?? "");
        if (node) bases.push(node);
    }
    const keys = keysOf(studio, section).filter(
        (key) => !["at", "start", "angle"].includes(key.name),
    );
    const file = binding.node?.file ?? level.path;
    return [
        file !== level.path && studio.project.files.has(file) && (
            <p class="empty">It is in {file}, so a change applies to other levels too.</p>
        ),
        <Form
            key="form"
            studio={studio}
            keys={keys}
            binding={binding}
            bases={bases}
            first={first}
        />,
    ];
}

/**
 * @param {Studio} studio
 * @param {Level} level
 * @param {string} symbol
 * @param {import("../../model/shapes.js").Cell} [cell]
 */
function tileForm(studio, level, symbol, cell) {
    const {core} = studio;
    const tile = tilesOf(level).get(symbol);
    if (!tile)
        return <p class="empty">The player starts in this cell. The Start tool moves that.</p>;
    const number = level.grid?.symbols.findIndex(({name}) => name === symbol);
    const count = level.grid?.cells.reduce((sum, each) => sum + Number(each === number), 0) ?? 0;
    const isWritten = entryOf(core, level, "tiles", symbol) || symbol === FLOOR;
    const separate = () => {
        const made = studio.edit((draft) => {
            const own = addTileLike(draft, symbol);
            if (cell) paint(draft, [cell], own);
            return own;
        });
        if (made && !cell) chooseTile(studio, made);
    };
    return [
        heading(
            swatch(studio, level, tile),
            describeTile({core, level}, symbol),
            count > 1
                ? `A change applies to all its ${count} cells.`
                : `It is in ${count ? "one cell" : "no cell yet"}.`,
        ),
        <div class="buttons">
            {(!cell || count > 1 || !isWritten) &&
                button(cell ? "Change only this cell" : "Duplicate", separate)}
            {cell && button("Paint with it", () => chooseTile(studio, symbol))}
            {cell && studio.clip && button("Paste here", () => paste(studio))}
            {!cell &&
                isWritten &&
                symbol !== FLOOR &&
                button("Delete", () => studio.edit((draft) => removeTile(draft, symbol)), {
                    icon: "trash",
                })}
        </div>,
        isWritten ? (
            entryForm(studio, level, "tiles", symbol, FIRST[tile.kind])
        ) : (
            <p class="empty">Every grid has this tile. A duplicate of it can be changed.</p>
        ),
    ];
}

/**
 * @param {Studio} studio
 * @param {Level} level
 * @param {string} name
 */
function kindForm(studio, level, name) {
    const entry = entryOf(studio.core, level, "things", name);
    const kind = level.kinds.find((each) => each.name === name);
    if (!entry || !kind) return null;
    const count = level.things.filter((thing) => level.kinds[thing.kind] === kind).length;
    const duplicate = () =>
        askName(
            studio,
            `Duplicate ${name}`,
            level.kinds.map((each) => each.name),
            (own) =>
                studio.edit((draft) => {
                    draft.set(["things", own], valueOf(entry));
                    return true;
                }) && chooseKind(studio, own),
        );
    return [
        heading(
            swatch(studio, level, kind),
            name,
            count > 1
                ? `A change applies to all ${count} of them.`
                : `The level has ${count ? "one" : "none yet"}.`,
        ),
        <div class="buttons">
            {button("Duplicate", duplicate)}
            {button("Delete the kind", () => studio.edit((draft) => removeKind(draft, name)), {
                icon: "trash",
            })}
        </div>,
        entryForm(studio, level, "things", name, FIRST_OF_THINGS),
    ];
}

/**
 * @param {Studio} studio
 * @param {Level} level
 * @param {number} index
 */
function thingForm(studio, level, index) {
    const binding = itemsOf(studio, within(studio, rootOf(studio), "place"))[index];
    const keys = keysOf(studio, "place").filter(
        ({name}) => name !== "angle" || keyOf(studio.core, binding?.node, name),
    );
    return (
        index < placed({core: studio.core, level}).length && [
            <header class="heading">
                <h2>This one</h2>
                {button("Remove", () => removeSelected(studio), {icon: "trash"})}
            </header>,
            <Form
                studio={studio}
                keys={keys}
                binding={binding}
                first={["thing", "at", "facing"]}
            />,
            <hr />,
            kindForm(studio, level, level.kinds[level.things[index].kind].name),
        ]
    );
}

function firstSteps() {
    return [
        <p class="empty">
            Choose a tile or a thing, or click one in the plan or the 3D view, and its settings show
            here.
        </p>,
        <ol class="steps">
            {[
                "Drag with the Room tool to add a room.",
                "Choose the door under the plan, and paint it in a wall. Then do the same with the exit.",
                "Add a thing, and click to place it.",
                "Press P to play, and P to come back.",
                "Export gives one page to send to a friend.",
            ].map((text) => (
                <li>{text}</li>
            ))}
        </ol>,
    ];
}

/**
 * @param {{studio: Studio}} props
 * @returns {Children}
 */
export function Selected({studio}) {
    const {level, selection} = studio;
    if (!level || !selection) return firstSteps();
    switch (selection.type) {
        case "tile":
            return tileForm(studio, level, selection.symbol);
        case "kind":
            return kindForm(studio, level, selection.name);
        case "thing":
            return thingForm(studio, level, selection.index);
        case "cell":
            return level.grid ? (
                tileForm(studio, level, symbolAt(level, selection.cell)?.name ?? "", selection.cell)
            ) : (
                <p class="empty">{`${level.path} is not a YAML level, so it has no forms.`}</p>
            );
        case "start":
            return [
                heading(
                    null,
                    "The start",
                    `Facing ${directionValue(level.start.angle)}. Drag it to move it.`,
                ),
                <div class="buttons">
                    {button("Turn left", () => turnSelected(studio, -45))}
                    {button("Turn right", () => turnSelected(studio, 45))}
                </div>,
            ];
        default:
            return [
                heading(
                    null,
                    `${selection.box.width} × ${selection.box.height} cells`,
                    "Drag them to move them with their things, or with Alt to copy.",
                ),
                <div class="buttons">
                    {button("Copy", () => copy(studio))}
                    {button("Paste here", () => paste(studio), {disabled: !studio.clip})}
                    {button("Clear", () => removeSelected(studio), {icon: "trash"})}
                </div>,
            ];
    }
}
