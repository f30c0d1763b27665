// Asking for a name.
import {h} from "preact";
import {useState} from "preact/hooks";
import {addLevel} from "../../model/levels.js";
import {YAML, plainName} from "../../model/paths.js";
import {withNewFile} from "../../model/project.js";
import {Dialog, el, targetOf} from "../widgets.js";

/**
 * @typedef {import("../studio.js").Studio} Studio
 * @typedef {{studio: Studio, title: string, taken: string[], take: (name: string) => unknown}} Props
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
    return h(
        Dialog,
        {studio, title},
        el(
            "form.line",
            {onSubmit},
            el(
                "label",
                null,
                "Name",
                el("input", {
                    value: text,
                    "data-first": true,
                    autocomplete: "off",
                    onInput: (/** @type {Event} */ event) => setText(targetOf(event).value),
                }),
            ),
            el("button.primary", {disabled: isTaken}, "Add"),
        ),
        isTaken && el("p.alarm", {role: "alert"}, "That name is taken."),
    );
}

/**
 * @param {Studio} studio
 * @param {string} title
 * @param {string[]} taken
 * @param {(name: string) => unknown} take The dialog closes if this changes the project.
 */
export function askName(studio, title, taken, take) {
    studio.show(() => h(Naming, {studio, title, taken, take}));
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
