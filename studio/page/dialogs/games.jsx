// Starting a game, or opening one.
import {useEffect, useState} from "preact/hooks";
import {fromBuiltIn} from "../../model/project.js";
import {canvasOf} from "../looks.js";
import {openFiles, openProject} from "../opening.js";
import {deleteProject, listProjects, newest, readProject} from "../storage.js";
import {Dialog, fileButton, iconButton} from "../widgets.jsx";

/** @typedef {import("../studio.js").Studio} Studio */

const TEMPLATES = [
    ["Empty room", "Four walls, and yours to fill.", "templates/room/level.yaml"],
    ["Shooter", "Enemies, a lever, a key and a secret.", "templates/shooter/level.yaml"],
    ["Story", "People who talk, and a lost cat.", "templates/story/level.yaml"],
];
const EXAMPLES = [
    ["The Keep", "A shooter in three levels.", "keep.yaml"],
    ["The Lighthouse", "A story in four, with no weapons.", "lighthouse/level.yaml"],
    ["Starter", "The level of the tutorial.", "starter/level.yaml"],
];
const PREVIEW = {width: 400, height: 200};

/** @type {Map<string, string>} */
const previews = new Map();

/**
 * @param {Studio} studio
 * @param {string} path
 */
function previewOf({core}, path) {
    if (previews.has(path)) return previews.get(path);
    const level = core.loadLevel(new Map(), path);
    const frame = core.draw(level, PREVIEW, level.start);
    previews.set(path, frame ? canvasOf({...PREVIEW, ...frame}).toDataURL() : "");
    core.unload(level);
    return previews.get(path);
}

/** @param {number} time */
export const timeText = (time) =>
    new Date(time).toLocaleString([], {dateStyle: "medium", timeStyle: "medium"});

/**
 * @param {Studio} studio
 * @returns {[import("../storage.js").Stored[] | null, () => void]} The second lists them again.
 */
export function useStored(studio) {
    const [stored, setStored] = useState(
        /** @type {import("../storage.js").Stored[] | null} */ (null),
    );
    const refresh = () => {
        studio.autosave
            .flush()
            .then(listProjects)
            .then(setStored, () => setStored([]));
    };
    useEffect(refresh, []);
    return [stored, refresh];
}

/** @param {{studio: Studio}} props */
function Games({studio}) {
    const [stored, refresh] = useStored(studio);
    /** @param {string[][]} games */
    const cards = (games) => (
        <div class="gallery">
            {games.map(([name, line, path]) => (
                <button
                    type="button"
                    data-first={path === TEMPLATES[0][2] || undefined}
                    onClick={() =>
                        openProject(studio, async () => ({
                            project: fromBuiltIn(studio.core, `builtin:${path}`),
                        }))
                    }
                >
                    <img src={previewOf(studio, `builtin:${path}`)} alt="" />
                    <b>{name}</b>
                    <small>{line}</small>
                </button>
            ))}
        </div>
    );
    const rows = stored?.map((game) => {
        const isOpen = game.id === studio.autosave.place.id;
        const remove = () =>
            confirm(`Delete "${game.name}" and its earlier versions from this browser?`) &&
            deleteProject(game.id).then(refresh, (error) => studio.report(error));
        return (
            <li key={game.id}>
                <button
                    class="quiet"
                    type="button"
                    onClick={() => openProject(studio, () => readProject(game.id))}
                >
                    <span>
                        {game.name}
                        {game.id.startsWith("copy-") && " (from a second tab)"}
                    </span>
                    <small>{isOpen ? "Open now" : timeText(newest(game).time)}</small>
                </button>
                {iconButton("trash", `Delete ${game.name}`, remove, {disabled: isOpen})}
            </li>
        );
    });
    return (
        <Dialog
            studio={studio}
            title="Games"
            wide
            buttons={[
                <small>A zip, a page that was exported with its sources, or a level file.</small>,
                fileButton("Open a file…", "", (files) => openFiles(studio, files)),
            ]}
        >
            <h3>Start a new game</h3>
            {cards(TEMPLATES)}
            {Boolean(rows?.length) && [<h3>In this browser</h3>, <ul class="files">{rows}</ul>]}
            <h3>Or take a finished one apart</h3>
            {cards(EXAMPLES)}
        </Dialog>
    );
}

/** @param {Studio} studio */
export function showGames(studio) {
    studio.show(() => <Games studio={studio} />);
}
