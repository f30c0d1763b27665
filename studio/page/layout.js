// The page as a whole.
import {Fragment, h} from "preact";
import {useState} from "preact/hooks";
import {Inspector} from "./panes/inspector.js";
import {Palette} from "./panes/palette.js";
import {Problems} from "./panes/problems.js";
import {TextPane} from "./panes/text.js";
import {TopBar} from "./panes/top_bar.js";
import {Trial} from "./panes/trial.js";
import {View} from "./panes/view.js";
import {Plan} from "./plan/plan.js";
import {ToolBar, ToolOptions} from "./plan/tool_bar.js";
import {saveZip} from "./saving.js";
import {Notice, button, el, tabs} from "./widgets.js";

/** @typedef {{studio: import("./studio.js").Studio}} Props */

/** The style sheet shows it only on a small screen. */
function PhoneNotice() {
    const [isShown, setShown] = useState(true);
    return (
        isShown &&
        el(
            "div.too-small",
            null,
            el("h1", null, "Slat Studio needs a bigger screen"),
            el(
                "p",
                null,
                "Open this page on a tablet or a computer, in a window at least 700 pixels " +
                    "wide and 480 high. The games that you make with it do play on phones.",
            ),
            button("Go on anyway", () => setShown(false)),
        )
    );
}

/** @param {Props} props */
function Panes({studio}) {
    const count = studio.problems.length;
    const badge = count > 0 && el(studio.document.error ? "b.badge.alarm" : "b.badge", null, count);
    return el(
        "section.panes",
        {"aria-label": "Problems and text"},
        tabs("Panes", [["Problems", ["Problems", badge]], "Text"], studio.pane, (pane) =>
            studio.update({pane}),
        ),
        h(studio.pane === "Text" ? TextPane : Problems, {studio}),
    );
}

/** @param {Props} props */
export function Layout({studio}) {
    const {fault} = studio.autosave;
    document.title = `${studio.name} – Slat Studio`;
    return h(
        Fragment,
        null,
        el(
            "div.studio",
            {inert: Boolean(studio.trial), "data-pane": studio.pane},
            h(TopBar, {studio}),
            fault &&
                el(
                    "p.banner",
                    {role: "alert"},
                    `${fault}, so your changes will be lost when this tab closes. Save a zip to keep them.`,
                    button("Save a zip", () => saveZip(studio)),
                ),
            el(
                "main",
                null,
                h(ToolBar, {studio}),
                el(
                    "section.map",
                    {"aria-label": "Plan"},
                    h(ToolOptions, {studio}),
                    h(Plan, {studio}),
                    h(Palette, {studio}),
                ),
                h(View, {studio}),
                h(Panes, {studio}),
                h(Inspector, {studio}),
            ),
        ),
        studio.trial && h(Trial, {studio, ...studio.trial}),
        studio.dialogs.map((dialog) => dialog()),
        !studio.dialogs.length && h(Notice, {studio}),
        h(PhoneNotice, null),
    );
}
