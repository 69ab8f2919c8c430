"""Installs a framework's release in an environment of its own, and watches an application run on it."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from conformance.cases import Release
from conformance.model import Record, Stage, Trial

HERE = Path(__file__).parent
TIME_LIMIT = 1800
TELEMETRY_OFF = {
    "AGNO_TELEMETRY": "false",
    "ANONYMIZED_TELEMETRY": "false",
    "CREWAI_DISABLE_TELEMETRY": "true",
    "CREWAI_DISABLE_VERSION_CHECK": "true",
    "CREWAI_TESTING": "true",  # or its first run asks whether to share traces
    "CREWAI_TRACING_ENABLED": "false",
    "DO_NOT_TRACK": "1",
    "HF_HUB_OFFLINE": "1",
    "LANGSMITH_TRACING": "false",
    "LITELLM_LOCAL_MODEL_COST_MAP": "true",
    "MASTRA_TELEMETRY_DISABLED": "1",
    "OPENAI_AGENTS_DISABLE_TRACING": "1",
    "OTEL_SDK_DISABLED": "true",
    "PRAISONAI_TELEMETRY_DISABLED": "true",
}


def pin(release: Release, folder: Path) -> None:
    """Tells grader which release the application runs on."""
    if release.typescript:
        versions = dict(requirement.rsplit("@", 1) for requirement in release.requirements)
        (folder / "package.json").write_text(json.dumps({"type": "module", "dependencies": versions}))
    else:
        (folder / "requirements.txt").write_text("\n".join(release.requirements))


@cache
def environment_for(release: Release) -> Path:
    """The release's environment, which its cases share and the user's cache keeps."""
    folder = user_cache_path("grader") / "conformance" / re.sub(r"[^\w.]+", "-", release.requirements[0]).strip("-")
    if release.typescript:
        npm = ["npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--save-exact", "--loglevel=error"]
        install = [*npm, f"--prefix={folder}", f"--before={release.as_of}", "esbuild", *release.requirements]
        subprocess.run(install, check=True, stdout=subprocess.DEVNULL)
    else:
        uv = [sys.executable, "-m", "uv", "--quiet"]
        subprocess.run([*uv, "venv", "--allow-existing", "--python", sys.executable, folder], check=True)
        install = ["pip", "install", "--python", str(folder), "--exclude-newer", release.as_of, *release.requirements]
        subprocess.run([*uv, *install], check=True)
    return folder


def prepare(release: Release, folder: Path) -> Path:
    """Makes the application ready to start, and gives the program that starts it."""
    environment = environment_for(release)
    if not release.typescript:
        return environment / "bin" / "python"
    (folder / "node_modules").symlink_to(environment / "node_modules")
    strip_types = ["node_modules/.bin/esbuild", "app.ts", "--outfile=app.mjs", "--log-level=error"]
    subprocess.run(strip_types, cwd=folder, check=True)
    return Path(shutil.which("node") or "node")


def observe(trial: Trial, program: Path, folder: Path) -> tuple[Record, str]:
    """What the model and the person saw, and what the application printed."""
    launcher = HERE / ("launch.mjs" if (folder / "app.mjs").exists() else "launch.py")
    with Stage(trial) as stage:
        threading.Thread(target=stage.serve_forever, args=[0.01], daemon=True).start()
        variables = {
            "PATH": f"{program.parent}{os.pathsep}{os.defpath}",
            "HOME": str(folder),
            "OPENAI_API_KEY": "sk-" + "0" * 48,
            "OPENAI_BASE_URL": f"http://127.0.0.1:{stage.server_port}/v1",
            **TELEMETRY_OFF,
        }
        # The exit code says nothing: several frameworks raise when they reach their cap.
        process = subprocess.run(
            [program, launcher, str(stage.server_port)],
            cwd=folder,
            env=variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=TIME_LIMIT,
        )
        stage.shutdown()
    return stage.record, process.stdout
