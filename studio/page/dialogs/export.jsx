// Exporting the game as one page.
import {useMemo, useState} from "preact/hooks";
import {levelName, levelsOf} from "../../model/project.js";
import {exportPage} from "../saving.js";
import {Dialog, button} from "../widgets.jsx";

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
    return (
        <Dialog
            studio={studio}
            title={`Export ${studio.name}`}
            buttons={button("Export the page", () => exportPage(studio, withSources), {
                icon: "share",
                class: "primary",
                "data-first": true,
            })}
        >
            <p>
                You get one web page that plays the whole game, offline, on a computer or a phone.
                Send it to a friend, or upload it as it is to itch.io as an HTML game.
            </p>
            <label class="check">
                <input
                    type="checkbox"
                    checked={withSources}
                    onChange={(event) => setWithSources(event.currentTarget.checked)}
                />
                Put the sources in, so that anyone can open it in the studio
            </label>
            {troubled.length > 0 && (
                <p class="caution">
                    {`The checker has warnings for ${troubled.join(", ")}. ` +
                        "They are under Problems."}
                </p>
            )}
        </Dialog>
    );
}

/** @param {Studio} studio */
export function showExport(studio) {
    studio.show(() => <Export studio={studio} />);
}
