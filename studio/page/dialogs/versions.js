// Going back to an earlier version.
import {h} from "preact";
import {readProject} from "../storage.js";
import {Dialog, el} from "../widgets.js";
import {timeText, useStored} from "./games.js";

/** @typedef {import("../studio.js").Studio} Studio */

/** @param {{studio: Studio}} props */
function Versions({studio}) {
    const {autosave} = studio;
    const [stored] = useStored(studio);
    const versions = stored?.find(({id}) => id === autosave.place.id)?.versions ?? [];
    /** @param {import("../storage.js").Version} version */
    async function restore({began, time}) {
        const found = await readProject(autosave.place.id, began);
        if (!found) return;
        autosave.place.apart = true;
        studio.replace(found.project);
        studio.update({dialogs: []});
        studio.notify(`Went back to ${timeText(time)}. Undo returns to where you were.`);
    }
    const rows = versions.map((version, i) =>
        el(
            "li",
            null,
            el(
                "button.quiet",
                {
                    type: "button",
                    onClick: () => restore(version).catch((error) => studio.report(error)),
                },
                el("span", null, timeText(version.time)),
                el(
                    "small",
                    null,
                    i === versions.length - 1 ? "The newest" : i ? "" : "As it was first opened",
                ),
            ),
        ),
    );
    return h(
        Dialog,
        {studio, title: "Earlier versions"},
        el(
            "p",
            null,
            "This browser keeps a version for every two minutes of work. It forgets them all " +
                "if its data is cleared, so save a zip now and then.",
        ),
        stored && !rows.length && el("p.empty", null, "Nothing is stored yet."),
        el("ul.files", null, rows.reverse()),
    );
}

/** @param {Studio} studio */
export function showVersions(studio) {
    studio.show(() => h(Versions, {studio}));
}
