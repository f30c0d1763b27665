// The page as a whole.
import {useState} from "preact/hooks";
import {Inspector} from "./panes/inspector.jsx";
import {Palette} from "./panes/palette.jsx";
import {Problems} from "./panes/problems.jsx";
import {TextPane} from "./panes/text.jsx";
import {TopBar} from "./panes/top_bar.jsx";
import {Trial} from "./panes/trial.jsx";
import {View} from "./panes/view.jsx";
import {Plan} from "./plan/plan.jsx";
import {ToolBar, ToolOptions} from "./plan/tool_bar.jsx";
import {saveZip} from "./saving.js";
import {Notice, button, tabs} from "./widgets.jsx";

/** @typedef {{studio: import("./studio.js").Studio}} Props */

/** The style sheet shows it only on a small screen. */
function PhoneNotice() {
    const [isShown, setShown] = useState(true);
    return (
        isShown && (
            <div class="too-small">
                <h1>Slat Studio needs a bigger screen</h1>
                <p>
                    Open this page on a tablet or a computer, in a window at least 700 pixels wide
                    and 480 high. The games that you make with it do play on phones.
                </p>
                {button("Go on anyway", () => setShown(false))}
            </div>
        )
    );
}

/** @param {Props} props */
function Panes({studio}) {
    const count = studio.problems.length;
    const badge = count > 0 && (
        <b class={studio.document.error ? "badge alarm" : "badge"}>{count}</b>
    );
    return (
        <section class="panes" aria-label="Problems and text">
            {tabs("Panes", [["Problems", ["Problems", badge]], "Text"], studio.pane, (pane) =>
                studio.update({pane}),
            )}
            {studio.pane === "Text" ? <TextPane studio={studio} /> : <Problems studio={studio} />}
        </section>
    );
}

/** @param {Props} props */
export function Layout({studio}) {
    const {fault} = studio.autosave;
    document.title = `${studio.name} – Slat Studio`;
    return (
        <>
            <div class="studio" inert={Boolean(studio.trial)} data-pane={studio.pane}>
                <TopBar studio={studio} />
                {fault && (
                    <p class="banner" role="alert">
                        {`${fault}, so your changes will be lost when this tab closes. Save a zip to keep them.`}
                        {button("Save a zip", () => saveZip(studio))}
                    </p>
                )}
                <main>
                    <ToolBar studio={studio} />
                    <section class="map" aria-label="Plan">
                        <ToolOptions studio={studio} />
                        <Plan studio={studio} />
                        <Palette studio={studio} />
                    </section>
                    <View studio={studio} />
                    <Panes studio={studio} />
                    <Inspector studio={studio} />
                </main>
            </div>
            {studio.trial && <Trial studio={studio} {...studio.trial} />}
            {studio.dialogs.map((dialog) => dialog())}
            {!studio.dialogs.length && <Notice studio={studio} />}
            <PhoneNotice />
        </>
    );
}
