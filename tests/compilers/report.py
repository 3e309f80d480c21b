"""Compiles the kernels of the standard cases for GPUs that need not be there. scripts/check-compilers runs this.

report.py BUILD amd|intel|mesa [CHIP...]
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

BUILD = Path(sys.argv[1])
POSE = BUILD / "lib/libpose.so"
AMPLE_MEMORY = {f"POSE_NUMBER_{key:04X}": str(16 << 30) for key in (0x1010, 0x101F, 0x1102)}
DPAS, DOUBLE = "cl_intel_subgroup_matrix_multiply_accumulate", "cl_khr_fp64"
NARROW_CASES = ["hgemm NN 4096", "hgemm TN 11008x16x4096", "bgemm NT 4096", "igemm TN 4096"]


@dataclass(frozen=True)
class Kernel:
    label: str
    text: str
    options: list[str]

    def is_one_of(self, *words: str) -> bool:
        return any(word in self.label for word in words)


@dataclass(frozen=True)
class Counts:
    registers: int
    spills: int  # in the compiler's own unit
    scratch: int  # bytes for each item
    local: int  # bytes for each group
    matrix_instructions: int | None = None
    waves: int | None = None  # on each SIMD


@dataclass(frozen=True)
class Chip:
    name: str
    environment: dict[str, str]  # under which kiln sees it
    compile: Callable[["Chip", Kernel, Path], Counts]
    flaws: Callable[[Kernel, Counts], Iterator[str]]
    unit: str = ""  # whose kernel it must get


def run(*command: str | Path, text: str = "", environment: dict[str, str] | None = None) -> tuple[str, str]:
    done = subprocess.run(command, input=text, env=os.environ | (environment or {}), capture_output=True, text=True)
    if done.returncode != 0:
        raise RuntimeError(f"{command[0]} failed: {(done.stdout + done.stderr)[-600:]}")
    return done.stdout, done.stderr


def number(pattern: str, report: str) -> int:
    found = re.search(pattern, report)
    return int(found[1]) if found else 0


def posing(name: str, vendor: str, units: int, group: int, extensions: str, lanes: int = 0) -> dict[str, str]:
    """The answers of pose.c, by the numbers of OpenCL's queries."""
    texts = {0x0902: vendor, 0x102B: name, 0x102C: vendor, 0x102F: "OpenCL 3.0", 0x1030: extensions}
    numbers = {0x1000: 4, 0x1002: units, 0x1004: group, 0x1022: 1, 0x1023: 64 << 10, 0x1075: 1, 0x4108: lanes}
    numbers |= {0x101B: 0xFF, 0x1032: 0xFF if DOUBLE in extensions else 0}
    answers = {f"POSE_TEXT_{key:04X}": text for key, text in texts.items()}
    answers |= {f"POSE_NUMBER_{key:04X}": str(value) for key, value in numbers.items()}
    return answers | AMPLE_MEMORY | {"LD_PRELOAD": str(POSE)}


def compile_for_amd(chip: Chip, kernel: Kernel, _folder: Path) -> Counts:
    # Debian's device library is older than most of these chips, and takes each for the nearest that it knows.
    wide, version = ("on", "90a") if chip.name.startswith("gfx9") else ("off", "1030")
    settings = ["daz_opt_off", "finite_only_off", "unsafe_math_off", "correctly_rounded_sqrt_off", "abi_version_500"]
    settings += [f"wavefrontsize64_{wide}", f"isa_version_{version}"]
    folder = Path(os.environ["AMD_DEVICE_LIBRARY"])
    libraries = [folder / f"{name}.bc" for name in ["opencl", "ocml", "ockl", *(f"oclc_{s}" for s in settings)]]
    linking = [word for path in libraries for word in ("-Xclang", "-mlink-builtin-bitcode", "-Xclang", str(path))]
    target = ["-target", "amdgcn-amd-amdhsa", f"-mcpu={chip.name}", "-nogpulib", "-O3", "-S", "-o", "-"]
    assembly, _ = run(
        "clang-22", "-x", "cl", "-cl-std=CL1.2", *kernel.options, *target, *linking, "-", text=kernel.text
    )
    code = assembly.partition("\n__clang_ocl_kern_imp")[0]  # what follows is a copy for callers
    return Counts(
        registers=number(r"; NumVgprs: (\d+)", code) + number(r"; NumAgprs: (\d+)", code),
        spills=number(r"\.vgpr_spill_count: (\d+)", assembly),
        scratch=number(r"; ScratchSize: (\d+)", code),
        local=number(r"; LDSByteSize: (\d+)", code),
        matrix_instructions=len(re.findall(r"\bv_dot4" if kernel.is_one_of("sdot4") else r"\bv_(wmma|mfma)_", code)),
        waves=number(r"; Occupancy: (\d+)", code),
    )


def spills_on_amd(_kernel: Kernel, counts: Counts) -> Iterator[str]:
    if counts.spills or counts.scratch:
        yield "it spills"


def flaws_on_amd(kernel: Kernel, counts: Counts) -> Iterator[str]:
    yield from spills_on_amd(kernel, counts)
    if kernel.is_one_of(" 128x128x", " 128x64x") and (counts.waves or 0) < 2:
        yield "a main tile has fewer than two waves on each SIMD"


def compile_for_intel(chip: Chip, kernel: Kernel, folder: Path) -> Counts:
    source, binary, dump = folder / "kernel.cl", folder / "kernel.bin", folder / "dump"
    source.write_text(kernel.text)
    outputs = ["-out_dir", str(folder), "-output", "kernel", "-output_no_suffix"]
    run("ocloc", "compile", "-q", "-file", source, "-device", chip.name, "-options", " ".join(kernel.options), *outputs)
    run("ocloc", "disasm", "-file", binary, "-device", chip.name, "-dump", dump)
    report = (dump / ".ze_info").read_text()
    code = "".join(path.read_text() for path in dump.glob(".text.*.asm"))
    return Counts(
        registers=number(r"grf_count: +(\d+)", report),
        spills=number(r"spill_size: +(\d+)", report),
        scratch=number(r"private_size: +(\d+)", report),
        local=number(r"slm_size: +(\d+)", report),
        matrix_instructions=len(re.findall(r" dp4a " if kernel.is_one_of("dot4") else r" dpas\.", code)),
    )


def flaws_on_intel(kernel: Kernel, counts: Counts) -> Iterator[str]:
    if kernel.is_one_of("gemm ", " matvec ") and (counts.spills or counts.scratch):
        yield "it spills"


def compile_for_mesa(chip: Chip, kernel: Kernel, _folder: Path) -> Counts:
    statistics = {"AMD_DEBUG": "cs,asm,stats", "AGX_MESA_DEBUG": "shaderdb", "IR3_SHADER_DEBUG": "cs"}
    program = BUILD / "bin/build_kernel"
    memory, log = run(program, " ".join(kernel.options), text=kernel.text, environment=chip.environment | statistics)
    last = re.split(r"\*\*\* SHADER STATS|CS shader:|Native code for", memory + log)[-1]  # the driver's own come first
    return Counts(
        registers=number(r"VGPRS: (\d+)", last) + number(r"(\d+) gprs", last) + 4 * number(r"(\d+) full", last),
        spills=number(r"Spilled VGPRs: (\d+)", last) + number(r"(\d+):\d+ spills", last) + last.count(" stp."),
        scratch=number(r"private bytes: (\d+)", memory),
        local=number(r"local bytes: (\d+)", memory),
    )


def flaws_on_mesa(kernel: Kernel, counts: Counts) -> Iterator[str]:
    if kernel.is_one_of(" stream ", " matvec ", "gemm ") and (counts.spills or counts.scratch):
        yield "it uses scratch memory"
    if kernel.is_one_of("cgemm ") and counts.local == 0:  # Adreno's sgemm does without by choice
        yield "its tiles are not in local memory"


def amd(name: str, units: int, unit: str) -> Chip:
    environment = posing(name, "Advanced Micro Devices", units, 256, DOUBLE)
    has_half_the_registers = name == "gfx908"  # of the later CDNA chips, so dgemm has room for one wave
    return Chip(name, environment, compile_for_amd, spills_on_amd if has_half_the_registers else flaws_on_amd, unit)


def intel(name: str, units: int, lanes: int, *extensions: str) -> Chip:
    usual = ["cl_intel_subgroups", "cl_khr_subgroup_shuffle", "cl_khr_integer_dot_product"]
    product = "Intel(R) Data Center GPU Max 1550" if name == "pvc" else name
    environment = posing(product, "Intel", units, 512, " ".join([*usual, *extensions]), lanes)
    return Chip(name, environment, compile_for_intel, flaws_on_intel, f"dpas{lanes}" if DPAS in extensions else "dot4")


def mesa(driver: str, shim: str, **settings: str) -> Chip:
    """Mesa's shims stand in for a GPU's kernel driver, and execute nothing."""
    settings |= {"RUSTICL_ENABLE": driver, "LD_PRELOAD": f"lib{shim}_noop_drm_shim.so {POSE}"}
    return Chip(driver, settings | AMPLE_MEMORY, compile_for_mesa, flaws_on_mesa)


def chips_of(compiler: str) -> list[Chip]:
    if compiler == "amd":
        return [
            amd("gfx1030", 40, "sdot4"),
            amd("gfx1100", 48, "rdna3"),
            amd("gfx1201", 32, "rdna4"),
            amd("gfx908", 120, "cdna1"),
            amd("gfx90a", 110, "cdna2"),
            amd("gfx942", 304, "cdna3"),
        ]
    if compiler == "intel":
        return [
            intel("tgllp", 96, 8),
            intel("dg2", 512, 8, DPAS),
            intel("mtl", 128, 8, DOUBLE),
            intel("pvc", 1024, 16, DPAS, DOUBLE),
            intel("bmg", 160, 16, DPAS, DOUBLE),
        ]
    return [
        mesa("radeonsi", "amdgpu", AMDGPU_GPU_ID="navi31", RUSTICL_FEATURES="fp64"),
        mesa("asahi", "asahi", RUSTICL_FEATURES=""),
        mesa("freedreno", "freedreno", FD_GPU_ID="740", RUSTICL_FEATURES=""),
    ]


def kernels_of(chip: Chip) -> list[Kernel]:
    def kiln(*arguments: str) -> str:
        return run(BUILD / "bin/kiln", *arguments, environment=chip.environment | {"KILN_PROFILE": "off"})[0]

    device = next(device for device in json.loads(kiln("info", "--json"))["devices"] if device["default"])
    options = device["capabilities"]["build_options"].split()
    sources = kiln("source", *kiln("bench", "--list").splitlines(), *NARROW_CASES)
    kernels = {}
    for label, text in re.findall(
        r"^// Launch [^:]*: ([^\n]*), in [^\n]*\n(#.*?)(?=^// Launch |\Z)", sources, re.M | re.S
    ):
        kernels[label] = Kernel(label, text, options + ["-cl-std=CL3.0"] * ("NEEDS_LATER_OPENCL_C" in text))
    return list(kernels.values())


def report_on(chip: Chip, kernel: Kernel) -> tuple[str, list[str]]:
    """Returns the kernel's line of the table, and the targets that it misses."""
    line = f"{chip.name:11}{kernel.label:38}"
    try:
        with tempfile.TemporaryDirectory() as folder:
            counts = chip.compile(chip, kernel, Path(folder))
    except RuntimeError as error:
        return line, [str(error)]
    flaws = list(chip.flaws(kernel, counts))
    if counts.registers == 0:
        flaws.append("the compiler's report is not in the form that we know")
    if "gemm_matrix_unit" in kernel.text and counts.matrix_instructions == 0:
        flaws.append("it has no matrix instruction")
    return line + "".join(f"{'' if count is None else count:>10}" for count in vars(counts).values()), flaws


def main(compiler: str, names: list[str]) -> bool:
    titles = ["registers", "spills", "scratch", "local", "matrix", "waves"]
    print(f"{'chip':11}{'kernel':38}" + "".join(f"{title:>10}" for title in titles))
    chips = {chip.name: chip for chip in chips_of(compiler)}
    if unknown := set(names) - chips.keys():
        sys.exit(f"{min(unknown)} is none of {', '.join(chips)}")
    passed = True
    with ThreadPoolExecutor(os.cpu_count()) as pool, tempfile.TemporaryDirectory() as cache:
        os.environ["MESA_SHADER_CACHE_DIR"] = cache  # a kernel that it has seen gives no statistics
        for chip in (chips[name] for name in names or chips):
            kernels = kernels_of(chip)
            if not any(kernel.is_one_of(f"gemm {chip.unit}") for kernel in kernels):
                print(f"{chip.name:11}FAILS: kiln chose no kernel for gemm {chip.unit}")
                passed = False
            for line, flaws in pool.map(report_on, [chip] * len(kernels), kernels):
                print(line + "".join(f"  FAILS: {flaw}" for flaw in flaws), flush=True)
                passed = passed and not flaws
    return passed


if __name__ == "__main__":
    sys.exit(not main(sys.argv[2], sys.argv[3:]))
