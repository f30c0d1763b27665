// The forms of the selection, the level and the game, and the list of files.
import {useRef} from "preact/hooks";
import {GAME_KEYS} from "../../model/draft.js";
import {removeLevel} from "../../model/levels.js";
import {startingLevel} from "../../model/project.js";
import {rootOf} from "../forms/binding.js";
import {Form} from "../forms/form.jsx";
import {button, tabs} from "../widgets.jsx";
import {Files} from "./files.jsx";
import {Selected} from "./selected.jsx";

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
        <Form
            studio={studio}
            keys={keys}
            binding={rootOf(studio)}
            first={[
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
            ]}
        />,
        ![project.first, startingLevel(core, project)].includes(project.current) && (
            <div class="buttons">
                {button("Delete this level", () => studio.edit(removeLevel), {icon: "trash"})}
            </div>
        ),
    ];
}

/** @param {Props} props */
function GameForm({studio}) {
    const keys = studio.core.schema.level.filter(({name}) => GAME_KEYS.includes(name));
    return (
        <Form
            studio={studio}
            keys={keys}
            binding={rootOf(studio)}
            first={["title", "player", "weapons", "vars", "hud", "ending", "credits"]}
        />
    );
}

const TABS = {Selection: Selected, Level: LevelForm, Game: GameForm, Files};

/** @param {Props} props */
export function Inspector({studio}) {
    const help = useRef(/** @type {HTMLParagraphElement | null} */ (null));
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
    const Content = TABS[/** @type {keyof TABS} */ (tab)];
    const content =
        tab !== "Files" && (error || !level) ? (
            <p class="empty">The level has a mistake. Mend it in the Text pane, or undo.</p>
        ) : (
            <Content studio={studio} />
        );
    return (
        <aside
            class="inspector"
            aria-label="Settings"
            onFocusIn={showHelp}
            onPointerOver={showHelp}
        >
            {tabs("Settings of", Object.keys(TABS), tab, (chosen) => studio.update({tab: chosen}))}
            <div class="scroll" key={tab + (tab === "Selection" ? JSON.stringify(selection) : "")}>
                {content}
            </div>
            <p class="help" ref={help} key={`help ${tab}`} aria-hidden={true} />
        </aside>
    );
}
