// The loader's error, or the checker's warnings.
import {sentenceOf} from "../../model/problems.js";
import {icon} from "../icons.js";
import {el} from "../widgets.js";

/** @param {{studio: import("../studio.js").Studio}} props */
export function Problems({studio}) {
    const {problems, project} = studio;
    if (!problems.length)
        return el("p.empty", null, "The checker finds nothing wrong with this level.");
    return el(
        "ul.problems",
        null,
        problems.map(({isError, file, line, column, cause, cell}) => {
            const go = () =>
                cell && !isError
                    ? studio.goTo(cell)
                    : project.files.has(file) &&
                      studio.update({pane: "Text", text: {file, line, column}});
            return el(
                "li",
                null,
                el(
                    isError ? "button.alarm" : "button",
                    {type: "button", onClick: go},
                    icon("warning"),
                    el("span", null, sentenceOf(cause)),
                    el(
                        "small",
                        null,
                        cell ? `cell ${cell.x}, ${cell.y}` : line ? `${file}:${line}` : file,
                    ),
                ),
            );
        }),
    );
}
