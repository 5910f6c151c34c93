"""Script results in the XML that CI services read."""

import re
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from tapbank.host_sim import outputs
from tapbank.host_sim.errors import file_errors

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Result:
    script: str
    seconds: float
    failure: str = ""
    error: str = ""


def _clean(text: str) -> str:
    return _NOT_XML.sub("\ufffd", text)


def write(path: Path, results: list[Result]) -> None:
    counts = {
        "tests": str(len(results)),
        "failures": str(sum(bool(result.failure) for result in results)),
        "errors": str(sum(bool(result.error) for result in results)),
        "time": f"{sum(result.seconds for result in results):.3f}",
    }
    root = ElementTree.Element("testsuites", counts)
    suite = ElementTree.SubElement(root, "testsuite", counts, name="tapbank")
    for result in results:
        case = ElementTree.SubElement(
            suite, "testcase", classname="tapbank", name=_clean(result.script), time=f"{result.seconds:.3f}"
        )
        for tag, text in (("failure", _clean(result.failure)), ("error", _clean(result.error))):
            if text:
                ElementTree.SubElement(case, tag, message=" ".join(text.splitlines()[:2])).text = text
    with file_errors(path, "make its folder"):
        path.parent.mkdir(parents=True, exist_ok=True)
    outputs.write(path, ElementTree.tostring(root, encoding="utf-8", xml_declaration=True), outputs.REPORT)
