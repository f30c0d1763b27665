// Going back to an earlier version.
import {readProject} from "../storage.js";
import {Dialog} from "../widgets.jsx";
import {timeText, useStored} from "./games.jsx";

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
        autosave.beginVersion();
        studio.replace(found.project);
        studio.update({dialogs: []});
        studio.notify(`Went back to ${timeText(time)}. Undo returns to where you were.`);
    }
    const rows = versions.map((version, i) => (
        <li>
            <button
                class="quiet"
                type="button"
                onClick={() => restore(version).catch((error) => studio.report(error))}
            >
                <span>{timeText(version.time)}</span>
                <small>
                    {i === versions.length - 1 ? "The newest" : i ? "" : "As it was first opened"}
                </small>
            </button>
        </li>
    ));
    return (
        <Dialog studio={studio} title="Earlier versions">
            <p>
                This browser keeps a version for every two minutes of work. It forgets them all if
                its data is cleared, so save a zip now and then.
            </p>
            {stored && !rows.length && <p class="empty">Nothing is stored yet.</p>}
            <ul class="files">{rows.reverse()}</ul>
        </Dialog>
    );
}

/** @param {Studio} studio */
export function showVersions(studio) {
    studio.show(() => <Versions studio={studio} />);
}
