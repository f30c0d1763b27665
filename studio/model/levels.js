// Adding a level to a game.
import {FLOOR} from "./cells.js";
import {Draft} from "./draft.js";
import {writeGrid} from "./grid_text.js";
import {tilesOf} from "./keys.js";
import {folderOf, freeName, plainName} from "./paths.js";
import {levelsOf, withFile} from "./project.js";
import {isOnEdge} from "./shapes.js";
import {setIn} from "./yaml_edit.js";
import {mapOf} from "./yaml_text.js";

const ROOM = {x: 0, y: 0, width: 12, height: 12};
/** What a new level does not take from the one that it is made after. */
const OWN_KEYS = [
    "next",
    "secret_next",
    "place",
    "on_start",
    "message",
    "par",
    "title",
    "credits",
    "icon",
    "window_name",
];

/** @param {import("../core/core.js").Level} level */
export function usualWall(level) {
    const walls = [...tilesOf(level)].filter(([, tile]) => tile.kind === "wall" && !tile.exits);
    return walls.some(([name]) => name === "#") || !walls.length ? "#" : walls[0][0];
}

/**
 * Makes an empty room with the current level's tiles and things, and goes to it. An exit of the
 * current level leads there, unless it leads somewhere already.
 * @param {Draft} draft
 * @param {string} name
 */
export function addLevel(draft, name) {
    const {core, level, project} = draft;
    const path = freeName(
        [...project.files.keys(), `${folderOf(level.path)}level.yaml`],
        folderOf(level.path) + plainName(name),
        ".yaml",
    );
    const wall = usualWall(level);
    const copy = new Draft(core, project, level);
    writeGrid(
        copy,
        Array.from({length: ROOM.height}, (_, y) =>
            Array.from({length: ROOM.width}, (_, x) => (isOnEdge(ROOM, {x, y}) ? wall : FLOOR)),
        ),
    );
    copy.rewrite(level.path, (whole) => {
        let text = whole.replace(/^(#.*\n)+/, "");
        for (const key of OWN_KEYS) text = setIn(text, [key], undefined);
        text = setIn(text, ["name"], name);
        return setIn(text, ["start"], mapOf({at: ["2.5", "6.5"], facing: "east"}));
    });
    if (!draft.top("next")) draft.set(["next"], path);
    draft.project = {
        ...withFile(draft.project, path, copy.project.files.get(level.path) ?? null),
        current: path,
    };

    // Among several levels, a zip knows the first by its name.
    const first = `${folderOf(project.first)}level.yaml`;
    if (levelsOf(core, project).length > 1 || project.files.has(first)) return;
    const moved = withFile(draft.project, first, draft.project.files.get(project.first) ?? null);
    draft.project = withFile({...moved, first}, project.first, null);
}
