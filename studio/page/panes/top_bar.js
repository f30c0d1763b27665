// The game as a whole: its levels, its history, and the ways out.
import {levelName, levelsOf} from "../../model/project.js";
import {redo, undo} from "../commands.js";
import {showExport} from "../dialogs/export.js";
import {showGames} from "../dialogs/games.js";
import {showHelp} from "../dialogs/help.js";
import {showNewLevel} from "../dialogs/naming.js";
import {showVersions} from "../dialogs/versions.js";
import {icon} from "../icons.js";
import {play, saveZip} from "../saving.js";
import {button, el, iconButton, select} from "../widgets.js";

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
    return el(
        "header.top",
        null,
        el("h1", null, icon("logo"), el("span", null, "Slat Studio")),
        button("Games", () => showGames(studio), {icon: "games", title: "New or open (Ctrl+O)"}),
        el(
            "span.group",
            null,
            select(
                project.current,
                levelsOf(core, project).map((path) => [path, levelName(core, project, path)]),
                (current) => studio.replace({...project, current}),
                {"aria-label": "Current level"},
            ),
            iconButton("add", "Add a level", () => showNewLevel(studio)),
        ),
        el(
            "span.group",
            null,
            iconButton("undo", "Undo", () => undo(studio), {
                disabled: !history.done.length,
                title: "Undo (Ctrl+Z)",
            }),
            iconButton("redo", "Redo", () => redo(studio), {
                disabled: !history.undone.length,
                title: "Redo (Ctrl+Shift+Z)",
            }),
            iconButton("versions", "Earlier versions", () => showVersions(studio)),
        ),
        el("span.status", null, status),
        iconButton("help", "Help", () => showHelp(studio)),
        button("Save zip", () => saveZip(studio), {icon: "save", title: "Save a zip (Ctrl+S)"}),
        button("Export", () => showExport(studio), {
            icon: "share",
            title: "Export a page (Ctrl+E)",
        }),
        button("Play", () => play(studio, "here"), {
            icon: "play",
            class: "primary",
            title: "Play from here (P), or from the title (Shift+P)",
        }),
    );
}
