// Asking for a name.
import {useState} from "preact/hooks";
import {addLevel} from "../../model/levels.js";
import {YAML, plainName} from "../../model/paths.js";
import {withNewFile} from "../../model/project.js";
import {Dialog} from "../widgets.jsx";

/**
 * @typedef {import("../studio.js").Studio} Studio
 * @typedef {{studio: Studio, title: string, taken: string[],
 *     take: (name: string) => unknown}} Props
 */

/** @param {Props} props */
function Naming({studio, title, taken, take}) {
    const [text, setText] = useState("");
    const name = text.trim();
    const isTaken = taken.includes(name);
    /** @param {Event} event */
    const onSubmit = (event) => {
        event.preventDefault();
        const [before, below] = [studio.project, studio.dialogs.slice(0, -1)];
        if (name && !isTaken) take(name);
        if (studio.project !== before) studio.update({dialogs: below});
    };
    return (
        <Dialog studio={studio} title={title}>
            <form class="line" onSubmit={onSubmit}>
                <label>
                    Name
                    <input
                        value={text}
                        data-first
                        autocomplete="off"
                        onInput={(event) => setText(event.currentTarget.value)}
                    />
                </label>
                <button class="primary" disabled={isTaken}>
                    Add
                </button>
            </form>
            {isTaken && (
                <p class="alarm" role="alert">
                    That name is taken.
                </p>
            )}
        </Dialog>
    );
}

/**
 * @param {Studio} studio
 * @param {string} title
 * @param {string[]} taken
 * @param {(name: string) => unknown} take The dialog closes if this changes the project.
 */
export function askName(studio, title, taken, take) {
    studio.show(() => <Naming studio={studio} title={title} taken={taken} take={take} />);
}

/** @param {Studio} studio */
export function showNewText(studio) {
    askName(studio, "New YAML file", [], (name) =>
        studio.attempt(() => {
            const {project, path} = withNewFile(
                studio.core,
                studio.project,
                "",
                `${plainName(name.replace(YAML, ""))}.yaml`,
                new Uint8Array(),
            );
            studio.replace(project);
            studio.update({pane: "Text", text: {file: path, line: 1, column: 1}});
        }),
    );
}

/** @param {Studio} studio */
export function showNewLevel(studio) {
    askName(studio, "Add a level", [], (name) => {
        const {level, project} = studio;
        const hadNext = studio.edit((draft) => {
            addLevel(draft, name);
            return Boolean(draft.top("next"));
        });
        if (studio.project === project) return;
        studio.notify(
            hadNext
                ? `To come here, choose it as the Next of a level other than ${level?.path}.`
                : "The exit of the level that you were in now leads here.",
        );
    });
}
