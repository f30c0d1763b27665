// The forms of the selection, the level and the game, and the list of files.
import {h} from "preact";
import {useRef} from "preact/hooks";
import {GAME_KEYS} from "../../model/draft.js";
import {withFile} from "../../model/project.js";
import {rootOf} from "../forms/binding.js";
import {Form} from "../forms/form.js";
import {button, el, tabs} from "../widgets.js";
import {Files} from "./files.js";
import {Selected} from "./selected.js";

/** @typedef {{studio: import("../studio.js").Studio}} Props */

/** Keys that have tools of their own, or that only the text should change. */
const WITHOUT_FORMS = ["slat", "include", "grid", "tiles", "things", "place", "start"];

/** @param {Props} props */
function LevelForm({studio}) {
    const {core, project} = studio;
    const keys = core.schema.level.filter(
        ({name}) => !WITHOUT_FORMS.includes(name) && !GAME_KEYS.includes(name),
    );
    return [
        h(Form, {
            studio,
            keys,
            binding: rootOf(studio),
            first: [
                "name",
                "message",
                "next",
                "floor",
                "ceiling",
                "light",
                "sky",
                "fog",
                "music",
                "on_start",
            ],
        }),
        project.current !== project.first &&
            el(
                "div.buttons",
                null,
                button(
                    "Delete this level",
                    () => studio.replace(withFile(project, project.current, null)),
                    {icon: "trash"},
                ),
            ),
    ];
}

/** @param {Props} props */
function GameForm({studio}) {
    const keys = studio.core.schema.level.filter(({name}) => GAME_KEYS.includes(name));
    return h(Form, {
        studio,
        keys,
        binding: rootOf(studio),
        first: ["title", "player", "weapons", "vars", "hud", "ending", "credits"],
    });
}

const TABS = {Selection: Selected, Level: LevelForm, Game: GameForm, Files};

/** @param {Props} props */
export function Inspector({studio}) {
    const help = useRef(/** @type {HTMLElement | null} */ (null));
    /** @param {Event} event */
    const showHelp = ({target}) => {
        const text = /** @type {Element} */ (target)
            .closest("[data-help]")
            ?.getAttribute("data-help");
        if (text && help.current) help.current.textContent = text;
    };
    const {
        tab,
        level,
        selection,
        document: {error},
    } = studio;
    const content =
        tab !== "Files" && (error || !level)
            ? el("p.empty", null, "The level has a mistake. Mend it in the Text pane, or undo.")
            : h(TABS[/** @type {keyof TABS} */ (tab)], {studio});
    return el(
        "aside.inspector",
        {"aria-label": "Settings", onFocusIn: showHelp, onPointerOver: showHelp},
        tabs("Settings of", Object.keys(TABS), tab, (chosen) => studio.update({tab: chosen})),
        el(
            "div.scroll",
            {key: tab + (tab === "Selection" ? JSON.stringify(selection) : "")},
            content,
        ),
        el("p.help", {ref: help, key: `help ${tab}`, "aria-hidden": true}),
    );
}
