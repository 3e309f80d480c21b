"""Runs scripts/chart as its user does, and measures what it draws."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

CHART = Path(__file__).resolve().parents[2] / "scripts" / "chart"


def report(shares: dict[str, float | None]) -> str:
    def results(share: float | None) -> dict[str, object]:
        return {
            "KilnBLAS": {"status": "verified"},
            "cuBLAS": {"status": "verified" if share else "unavailable", "share": share},
            "CLBlast": {"status": "verified", "share": 7},
        }

    cases = [{"case": label, "results": results(share)} for label, share in shares.items()]
    return json.dumps({"device": {"name": "A <&> B"}, "libraries": dict.fromkeys(results(1), ""), "cases": cases})


def chart(*texts: str, peer: str = "") -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.json") for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text)
        options = ["--peer", peer] if peer else []
        return subprocess.run([sys.executable, CHART, *options, *paths], capture_output=True, text=True)


class Chart(unittest.TestCase):
    def test_bars_are_to_scale_and_losses_stand_out(self) -> None:
        svg = ElementTree.fromstring(chart(report({"a": 0.5, "b": 2, "c": None}), report({"d": 1})).stdout)
        loss, win, tie = svg.findall("{*}rect")
        unit = float(tie.attrib["width"])
        self.assertEqual([float(bar.attrib["width"]) / unit for bar in (loss, win)], [0.5, 2])
        self.assertNotEqual(loss.get("fill"), win.get("fill"))
        self.assertEqual(tie.get("fill"), win.get("fill"))
        for line in svg.findall("{*}line[@stroke-width]") or self.fail("no line at 1.0"):
            self.assertAlmostEqual(float(line.attrib["x1"]), float(tie.attrib["x"]) + unit)
        words = "".join(svg.itertext())
        self.assertIn("cuBLAS on A <&> B: geometric mean 1.00", words)
        self.assertIn("cuBLAS: unavailable", words)

    def test_a_great_win_stays_on_the_page(self) -> None:
        svg = ElementTree.fromstring(chart(report({"a": 1}), peer="clblast").stdout)
        (bar,) = svg.findall("{*}rect")
        self.assertLess(float(bar.attrib["x"]) + float(bar.attrib["width"]), float(svg.attrib["width"]))
        self.assertIn("7.00", list(svg.itertext()))

    def test_bad_input_is_named(self) -> None:
        for result, reason in [
            (chart("Device: H200"), "0.json is not from kiln bench --json"),
            (chart(report({"a": 1}), "{}"), "1.json is not from kiln bench --json: 'libraries' is missing"),
            (chart(report({"a": 1}), peer="mkl"), "no peer mkl, only cuBLAS, CLBlast"),
            (chart(report({"a": None})), "no case has a share of cuBLAS"),
            (chart(report({"a": -1})), "the share of a is -1"),
        ]:
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn(reason, result.stderr)


if __name__ == "__main__":
    unittest.main()
