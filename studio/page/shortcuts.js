// The keys that work all over the page.
import {copy, paste, redo, removeSelected, turnSelected, undo} from "./commands.js";
import {showExport} from "./dialogs/export.jsx";
import {showGames} from "./dialogs/games.jsx";
import {showHelp} from "./dialogs/help.jsx";
import {TOOLS} from "./plan/tools.js";
import {play, saveZip} from "./saving.js";
import {walkKey} from "./walking.js";

/** @typedef {import("./studio.js").Studio} Studio */

/** @type {Record<string, (studio: Studio) => unknown>} These work in a text too. */
const EVERYWHERE = {
    "Ctrl+s": saveZip,
    "Ctrl+o": showGames,
    "Ctrl+e": showExport,
    "Ctrl+enter": (studio) => play(studio, "here"),
};

/** @type {typeof EVERYWHERE} */
const OUTSIDE_TEXTS = {
    "Ctrl+z": undo,
    "Ctrl+Shift+z": redo,
    "Ctrl+y": redo,
    "Ctrl+c": copy,
    "Ctrl+v": paste,
    "Ctrl+x": (studio) => [copy, removeSelected].map((act) => act(studio)),
    delete: removeSelected,
    backspace: removeSelected,
    escape: (studio) => studio.select(null),
    "[": (studio) => turnSelected(studio, -45),
    "]": (studio) => turnSelected(studio, 45),
    p: (studio) => play(studio, "here"),
    "Shift+p": (studio) => play(studio, "title"),
    "?": showHelp,
    ...Object.fromEntries(
        Object.entries(TOOLS).map(([tool, {key}]) => [
            key.toLowerCase(),
            (/** @type {Studio} */ studio) => studio.update({tool}),
        ]),
    ),
};

/** @param {KeyboardEvent} event */
export function chordOf({key, ctrlKey, metaKey, altKey, shiftKey}) {
    // Some keyboards need Shift or AltGr for a sign.
    if (/^[[\]?+=-]$/.test(key) && !metaKey && (!ctrlKey || altKey)) return key;
    return (
        (ctrlKey || metaKey ? "Ctrl+" : "") +
        (altKey ? "Alt+" : "") +
        (shiftKey ? "Shift+" : "") +
        key?.toLowerCase()
    );
}

/** @param {EventTarget | null} target */
const takesText = (target) =>
    target instanceof HTMLElement &&
    (target.isContentEditable ||
        target.matches(
            "textarea, input:not([type=checkbox], [type=range], [type=color], [type=file])",
        ));

/** @param {Studio} studio */
export function listenForShortcuts(studio) {
    addEventListener("keydown", (event) => {
        const {target} = event;
        const chord = chordOf(event);
        if (studio.trial && chord === "p" && !event.repeat) studio.update({trial: null});
        else if (studio.dialogs.length || studio.trial || event.defaultPrevented) return;
        else if (chord in EVERYWHERE) {
            // So that what is being typed is taken first.
            if (takesText(target) && target instanceof HTMLElement) target.blur();
            EVERYWHERE[chord](studio);
        } else if (takesText(target) || (chord === "Ctrl+c" && `${getSelection()}`)) return;
        else if (target instanceof HTMLSelectElement && !chord.startsWith("Ctrl")) return;
        else if (chord in OUTSIDE_TEXTS) {
            if (!event.repeat || !chord.endsWith("p")) OUTSIDE_TEXTS[chord](studio);
        } else if (!walkKey(studio, event)) return;
        event.preventDefault();
    });
}
