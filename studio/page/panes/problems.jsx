// The loader's error, or the checker's warnings.
import {sentenceOf} from "../../model/problems.js";
import {icon} from "../icons.jsx";

/** @param {{studio: import("../studio.js").Studio}} props */
export function Problems({studio}) {
    const {problems, project} = studio;
    if (!problems.length)
        return <p class="empty">The checker finds nothing wrong with this level.</p>;
    return (
        <ul class="problems">
            {problems.map(({isError, file, line, column, cause, cell}) => {
                const go = () =>
                    cell && !isError
                        ? studio.goTo(cell)
                        : project.files.has(file) &&
                          studio.update({pane: "Text", text: {file, line, column}});
                return (
                    <li>
                        <button class={isError ? "alarm" : undefined} type="button" onClick={go}>
                            {icon("warning")}
                            <span>{sentenceOf(cause)}</span>
                            <small>
                                {cell
                                    ? `cell ${cell.x}, ${cell.y}`
                                    : line
                                      ? `${file}:${line}`
                                      : file}
                            </small>
                        </button>
                    </li>
                );
            })}
        </ul>
    );
}
