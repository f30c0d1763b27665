// The game as a whole: its levels, its history, and the ways out.
import {levelName, levelsOf} from "../../model/project.js";
import {redo, undo} from "../commands.js";
import {showExport} from "../dialogs/export.jsx";
import {showGames} from "../dialogs/games.jsx";
import {showHelp} from "../dialogs/help.jsx";
import {showNewLevel} from "../dialogs/naming.jsx";
import {showVersions} from "../dialogs/versions.jsx";
import {icon} from "../icons.jsx";
import {play, saveZip} from "../saving.js";
import {button, iconButton, select} from "../widgets.jsx";

/** @param {{studio: import("../studio.js").Studio}} props */
export function TopBar({studio}) {
    const {
        core,
        project,
        autosave: {place, fault},
        document: {history},
    } = studio;
    const status = fault
        ? "Not stored"
        : place.waiting
          ? "Storing…"
          : place.revision
            ? "Stored in this browser"
            : "";
    return (
        <header class="top">
            <h1>
                {icon("logo")}
                <span>Slat Studio</span>
            </h1>
            {button("Games", () => showGames(studio), {
                icon: "games",
                title: "New or open (Ctrl+O)",
            })}
            <span class="group">
                {select(
                    project.current,
                    levelsOf(core, project).map((path) => [path, levelName(core, project, path)]),
                    (current) => studio.replace({...project, current}),
                    {"aria-label": "Current level"},
                )}
                {iconButton("add", "Add a level", () => showNewLevel(studio))}
            </span>
            <span class="group">
                {iconButton("undo", "Undo", () => undo(studio), {
                    disabled: !history.done.length,
                    title: "Undo (Ctrl+Z)",
                })}
                {iconButton("redo", "Redo", () => redo(studio), {
                    disabled: !history.undone.length,
                    title: "Redo (Ctrl+Shift+Z)",
                })}
                {iconButton("versions", "Earlier versions", () => showVersions(studio))}
            </span>
            <span class="status">{status}</span>
            {iconButton("help", "Help", () => showHelp(studio))}
            {button("Save zip", () => saveZip(studio), {
                icon: "save",
                title: "Save a zip (Ctrl+S)",
            })}
            {button("Export", () => showExport(studio), {
                icon: "share",
                title: "Export a page (Ctrl+E)",
            })}
            {button("Play", () => play(studio, "here"), {
                icon: "play",
                class: "primary",
                title: "Play from here (P), or from the title (Shift+P)",
            })}
        </header>
    );
}
