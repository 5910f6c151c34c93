"""`make fuzz ARGS=SECONDS`: atheris on each parser in turn. A finding, saved in fuzz-findings/, is a test."""

import subprocess
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["tapbank", "fuzz_targets"]):
    import fuzz_targets

TARGETS = {target.__name__: target for target in fuzz_targets.SEEDS}
FINDINGS = Path(__file__).parents[1] / "fuzz-findings"

if len(sys.argv) > 2:
    name, seconds, corpus = sys.argv[1:]
    for at, seed in enumerate(fuzz_targets.SEEDS[TARGETS[name]]):
        Path(corpus, str(at)).write_bytes(seed)
    options = [
        f"-max_total_time={seconds}",
        f"-artifact_prefix={FINDINGS}/{name}-",
        "-verbosity=0",
        "-print_final_stats=1",
    ]
    atheris.Setup([sys.argv[0], corpus, *options], TARGETS[name])
    atheris.Fuzz()
else:
    FINDINGS.mkdir(exist_ok=True)
    failed = False
    for name in TARGETS:
        print(f"Fuzzing {name}", flush=True)
        with tempfile.TemporaryDirectory() as corpus:
            command = [sys.executable, __file__, name, (sys.argv[1:] or ["60"])[0], corpus]
            failed |= bool(subprocess.run(command, check=False).returncode)
    sys.exit(failed)
