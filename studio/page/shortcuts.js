// The keys that work all over the page.
import {copy, paste, redo, removeSelected, turnSelected, undo} from "./commands.js";
import {showExport} from "./dialogs/export.jsx";
import {showGames} from "./dialogs/games.jsx";
import {showHelp} from "./dialogs/help.jsx";
import {TOOLS} from "./plan/tools.js";
import {play, saveZip} from "./saving.js";
import {walkKey} from "./walking.js";
import {takeTyping} from "./widgets.jsx";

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

/**
 * @param {string} chord
 * @param {EventTarget | null} target
 * @returns {boolean} Whether the key belongs to what has the focus.
 */
function isClaimed(chord, target) {
    // A field whose text is in the project has no undo of its own.
    const isTaken = target instanceof Element && target.matches("[data-typed=false]");
    if (takesText(target)) return !isTaken || !/^Ctrl\+(Shift\+)?[yz]$/.test(chord);
    if (target instanceof HTMLSelectElement) return !chord.startsWith("Ctrl");
    return chord === "Ctrl+c" && `${getSelection()}` !== "";
}

/**
 * @param {Studio} studio
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether it was a shortcut.
 */
function obey(studio, event) {
    const chord = chordOf(event);
    if (chord === "p" && event.repeat && !isClaimed(chord, event.target)) return true;
    if (studio.trial) {
        if (chord === "p") studio.update({trial: null});
        return false;
    }
    if (studio.dialogs.length || event.defaultPrevented) return false;
    if (chord in EVERYWHERE) {
        takeTyping();
        EVERYWHERE[chord](studio);
        return true;
    }
    if (isClaimed(chord, event.target)) return false;
    if (!(chord in OUTSIDE_TEXTS)) return walkKey(studio, event);
    if (!studio.isDragging) OUTSIDE_TEXTS[chord](studio);
    return true;
}

/** @param {Studio} studio */
export function listenForShortcuts(studio) {
    addEventListener("keydown", (event) => obey(studio, event) && event.preventDefault());
}
