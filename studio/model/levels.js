// Adding a level to a game.
import {Refusal} from "../core/core.js";
import {FLOOR} from "./cells.js";
import {Draft, GAME_KEYS} from "./draft.js";
import {writeGrid} from "./grid_text.js";
import {tilesOf, valueOf} from "./keys.js";
import {YAML, baseName, folderOf, freeName, plainName, relative, resolve} from "./paths.js";
import {levelsOf, withFile, withText} from "./project.js";
import {holds} from "./shapes.js";
import {getIn, linesOf, setIn} from "./yaml_edit.js";
import {mapOf, quoted} from "./yaml_text.js";

const MAP = {width: 20, height: 17};
const ROOM = {x: 4, y: 6, width: 6, height: 5};
/** What a new level does not take from the one that it is made after. */
const OWN_KEYS = [
    "next",
    "secret_next",
    "place",
    "on_start",
    "message",
    "par",
    "title",
    "episodes",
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
 * Moves the keys of the whole game to a file that levels can share, unless there is one.
 * @param {Draft} draft
 */
function shareGameKeys(draft) {
    const {core, level, project} = draft;
    const include = draft.top("include");
    const included = include ? [valueOf(include)].flat(1) : [];
    if (included.some((path) => project.files.has(`${path}`))) return;
    const path = freeName(project.files.keys(), `${folderOf(level.path)}game`, ".yaml");
    let shared = "# What all the levels share.\nslat: 1\n";
    for (const key of GAME_KEYS) {
        draft.rewrite(level.path, (text) => {
            const lines = linesOf(text, key);
            shared += lines;
            return lines ? setIn(text, [key], undefined) : text;
        });
    }
    draft.project = withText(core, draft.project, path, shared);
    draft.set(["include"], include ? [...included, path] : path);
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
        [
            ...project.files.keys(),
            ...["level", "game"].map((stem) => `${folderOf(level.path)}${stem}.yaml`),
        ],
        folderOf(level.path) + plainName(name),
        ".yaml",
    );
    const wall = usualWall(level);
    const grid = draft.top("grid")?.file ?? level.path;
    if (grid !== level.path)
        throw new Refusal(`This level's grid is in ${grid}. Add a level from there.`);
    shareGameKeys(draft);
    const copy = new Draft(core, draft.project, level);
    writeGrid(
        copy,
        Array.from({length: MAP.height}, (_, y) =>
            Array.from({length: MAP.width}, (_, x) => (holds(ROOM, {x, y}) ? FLOOR : wall)),
        ),
    );
    copy.rewrite(level.path, (whole) => {
        let text = whole.replace(/^(#.*\n)+/, "");
        for (const key of OWN_KEYS) text = setIn(text, [key], undefined);
        if ((draft.top("place")?.file ?? level.path) !== level.path)
            text = setIn(text, ["place"], []);
        text = setIn(text, ["name"], name);
        return setIn(text, ["start"], mapOf({at: ["5.5", "8.5"], facing: "east"}));
    });
    if (!draft.top("next")) draft.set(["next"], path);
    draft.project = {
        ...withFile(draft.project, path, copy.project.files.get(level.path) ?? null),
        current: path,
    };

    // Among several levels, a zip knows the first by its name.
    const first = `${folderOf(project.first)}level.yaml`;
    if (levelsOf(core, project).length > 1 || project.files.has(first)) return;
    const own = baseName(project.first);
    if (core.textOf(project.files, project.first).includes(own)) {
        draft.project = {
            ...withText(core, draft.project, first, `include: ${quoted(own)}\n`),
            first,
        };
        return;
    }
    const moved = withFile(draft.project, first, draft.project.files.get(project.first) ?? null);
    draft.project = withFile({...moved, first}, project.first, null);
}

/**
 * Deletes the current level. An exit that led to it leads where its own did.
 * @param {Draft} draft
 */
export function removeLevel(draft) {
    const {core, level, project} = draft;
    const next = draft.top("next");
    const onward = next && `${valueOf(next)}`;
    for (const path of levelsOf(core, project).filter((each) => YAML.test(each))) {
        for (const key of ["next", "secret_next"]) {
            const text = core.textOf(draft.project.files, path);
            if (
                !text.includes(baseName(level.path)) ||
                resolve(path, `${getIn(text, [key])}`) !== level.path
            )
                continue;
            const value = onward && onward !== level.path ? relative(path, onward) : undefined;
            draft.rewrite(path, () => setIn(text, [key], value));
        }
    }
    draft.project = withFile(draft.project, level.path, null);
}
