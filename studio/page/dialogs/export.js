// Exporting the game as one page.
import {h} from "preact";
import {useMemo, useState} from "preact/hooks";
import {levelName, levelsOf} from "../../model/project.js";
import {exportPage} from "../saving.js";
import {Dialog, button, el, targetOf} from "../widgets.js";

/** @typedef {import("../studio.js").Studio} Studio */

/** @param {Studio} studio */
function troubledLevels({core, project}) {
    return levelsOf(core, project)
        .filter((path) =>
            Object.values(core.check(project.files, path)).some((messages) => messages.length),
        )
        .map((path) => levelName(core, project, path));
}

/** @param {{studio: Studio}} props */
function Export({studio}) {
    const [withSources, setWithSources] = useState(true);
    const troubled = useMemo(() => troubledLevels(studio), []);
    return h(
        Dialog,
        {
            studio,
            title: `Export ${studio.name}`,
            buttons: button("Export the page", () => exportPage(studio, withSources), {
                icon: "share",
                class: "primary",
                "data-first": true,
            }),
        },
        el(
            "p",
            null,
            "You get one web page that plays the whole game, offline, on a computer or a phone. " +
                "Send it to a friend, or upload it as it is to itch.io as an HTML game.",
        ),
        el(
            "label.check",
            null,
            el("input", {
                type: "checkbox",
                checked: withSources,
                onChange: (/** @type {Event} */ event) => setWithSources(targetOf(event).checked),
            }),
            "Put the sources in, so that anyone can open it in the studio",
        ),
        troubled.length > 0 &&
            el(
                "p.caution",
                null,
                `The checker has warnings for ${troubled.join(", ")}. ` +
                    "They are under Problems.",
            ),
    );
}

/** @param {Studio} studio */
export function showExport(studio) {
    studio.show(() => h(Export, {studio}));
}
