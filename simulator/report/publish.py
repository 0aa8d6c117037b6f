"""From a study to the files of its report."""

from collections.abc import Callable

from simulator.analysis.study import Study
from simulator.report import markup
from simulator.report.blocks import Document
from simulator.report.canvas import picture
from simulator.report.document import tables
from simulator.report.records import as_csv

_DIGITS = 4


def files_of(
    study: Study, document: Document, watch: Callable[[float, str], None]
) -> dict[str, bytes]:
    charts, pictures = document.charts, dict[str, bytes]()
    for name, chart in charts.items():
        watch(len(pictures) / len(charts), "Drawing the charts")
        pictures[name] = picture(chart)
    rows = tables(study)
    return {
        **{f"charts/{name}.svg": svg for name, svg in pictures.items()},
        **{f"tables/{name}.csv": as_csv(each, _DIGITS).encode() for name, each in rows.items()},
        "README.md": markup.readme(document, list(rows)).encode(),
        "index.html": markup.page(document, pictures, list(rows)).encode(),
    }
